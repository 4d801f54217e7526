import { notifications } from '@mantine/notifications';
import { QueryClient } from '@tanstack/react-query';
import type { WorkspaceInfo } from '../../shared/api/workspace.ts';
import { call, onEngineEvent } from './client.ts';

export const queryClient = new QueryClient({
  defaultOptions: {
    // The engine is on this machine, so being offline must not pause anything.
    queries: {
      networkMode: 'always',
      retry: false,
      staleTime: Infinity,
      gcTime: 60_000,
      structuralSharing: false,
    },
    mutations: { networkMode: 'always' },
  },
});

onEngineEvent((event) => {
  if (event.event === 'lost') {
    notifications.show({ color: 'red', autoClose: false, message: 'The connection to Cicerone was lost.' });
    return;
  }
  if (event.event === 'restarted') {
    notifications.show({
      id: 'restarted',
      color: 'orange',
      title: 'The engine stopped and was started again',
      message: 'Your workspace is safe. What was running has been interrupted.',
      autoClose: 15_000,
    });
  }
  const shown = queryClient.getQueryData<WorkspaceInfo>(['workspace.info', {}]);
  if (event.event === 'changed' && event.file !== shown?.file) {
    // Nothing of another workspace may stay on screen, even dimmed.
    queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'workspace.info' });
    void queryClient.resetQueries();
  } else {
    // Work that was running when the engine died may be what killed it, so it waits for "Try again".
    void queryClient.invalidateQueries({
      predicate: ({ state }) => event.event === 'changed' || state.status !== 'error',
    });
  }
});

// The command line may have changed the workspace while the window was in the background.
addEventListener('focus', async () => {
  const shown = queryClient.getQueryData<WorkspaceInfo>(['workspace.info', {}]);
  const now = await call('workspace.info', {}).catch(() => shown);
  if (shown && now?.revision !== shown.revision) void queryClient.invalidateQueries();
});
