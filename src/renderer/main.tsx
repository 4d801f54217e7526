import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import '@mantine/spotlight/styles.css';
import './shell/styles.css';
import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { queryClient } from './engine/queries.ts';
import { App } from './shell/App.tsx';
import { ignoreSlips } from './shell/slips.ts';
import { readableColours, theme } from './shell/theme.ts';

ignoreSlips();

// A map's labels, and the first word to need this font, would stay boxes if it came after them.
await Promise.allSettled([document.fonts.load('1em Chinese', '中')]);

createRoot(document.getElementById('root')!).render(
  <MantineProvider theme={theme} cssVariablesResolver={readableColours} defaultColorScheme="auto">
    <QueryClientProvider client={queryClient}>
      <Notifications position="bottom-center" />
      <App />
    </QueryClientProvider>
  </MantineProvider>,
);
