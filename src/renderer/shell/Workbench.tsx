// The window's frame: sections down the left, tabs above, parameters on the right, jobs below.
import { AppShell } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useState, type ReactElement } from 'react';
import { PathPicker } from '../components/PathPicker.tsx';
import { ShownContext } from '../engine/hooks.ts';
import { showView, useDroppedFiles, useWantedControls } from '../state/navigation.ts';
import { Header } from './Header.tsx';
import { Sections } from './Navigation.tsx';
import { ParameterPanel } from './ParameterPanel.tsx';
import { StatusBar } from './StatusBar.tsx';
import { UnchosenImages } from './UnchosenImages.tsx';
import type { View } from './view-definition.ts';
import { ViewBoundary } from './ViewBoundary.tsx';
import { useView } from './views.ts';

export function Workbench(): ReactElement {
  const view = useView();
  const hasControls = useWantedControls().length + view.parameters.length > 0;
  const [alive, setAlive] = useState<View[]>([]);
  if (view.keepAlive && !alive.includes(view)) setAlive([...alive, view]);
  useWindowEvent('dragover', (event) => event.preventDefault());
  useWindowEvent('drop', (event) => {
    const taken = event.defaultPrevented;
    event.preventDefault();
    if (taken || !event.dataTransfer?.files.length) return;
    useDroppedFiles.setState([...event.dataTransfer.files], true);
    showView('import');
  });
  return (
    <AppShell
      header={{ height: 44 }}
      navbar={{ width: 156, breakpoint: 0 }}
      aside={{ width: 264, breakpoint: 0, collapsed: { desktop: !hasControls } }}
      footer={{ height: 30 }}
      padding="md"
      transitionDuration={0}
    >
      <AppShell.Header>
        <Header />
      </AppShell.Header>
      <AppShell.Navbar aria-label="Views" p={6} style={{ gap: 2, overflowY: 'auto' }}>
        <Sections />
      </AppShell.Navbar>
      <AppShell.Main>
        <UnchosenImages />
        {[...new Set([...alive, view])].map((each) => (
          <div key={each.id} hidden={each !== view}>
            <ViewBoundary>
              <ShownContext value={each === view}>
                <each.Component />
              </ShownContext>
            </ViewBoundary>
          </div>
        ))}
      </AppShell.Main>
      <AppShell.Aside aria-label="Parameters" style={{ overflowY: 'auto' }}>
        {hasControls && <ParameterPanel key={view.id} view={view} />}
      </AppShell.Aside>
      <AppShell.Footer>
        <StatusBar />
      </AppShell.Footer>
      <PathPicker />
    </AppShell>
  );
}
