import { notifications } from '@mantine/notifications';
import { QueryClient } from '@tanstack/react-query';
import type { WorkspaceInfo } from '../../shared/api/workspace.ts';
import { call, onEngineEvent } from './client.ts';
import { Cancelled } from './jobs.ts';
import { refreshUserState } from '../state/user-state.ts';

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

const shownWorkspace = (): WorkspaceInfo | undefined => queryClient.getQueryData(['workspace.info', {}]);

/** What the user cancelled waits for "Continue". */
const refresh = (): void =>
  void queryClient.invalidateQueries({ predicate: ({ state }) => !(state.error instanceof Cancelled) });

/** A refresh lets a first call run on. If the corpus has changed under it, it must start again. */
async function followCorpus(): Promise<void> {
  const shown = shownWorkspace();
  const now = await call('workspace.info', {}).catch(() => undefined);
  if (!shown || !now) return;
  if (now.file === shown.file) refreshUserState(now.state);
  if (now.revision === shown.revision) return;
  await queryClient.cancelQueries();
  refresh();
}

onEngineEvent((event) => {
  if (event.event === 'operated') return;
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
  if (event.event === 'changed' && event.file !== shownWorkspace()?.file) {
    // Nothing of another workspace may stay on screen, even dimmed.
    queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'workspace.info' });
    void queryClient.resetQueries();
  } else if (event.event === 'changed') {
    void followCorpus();
    refresh();
  } else {
    // Work that was running when the engine died may be what killed it, so it waits for "Try again".
    void queryClient.invalidateQueries({
      predicate: ({ state }) => state.status !== 'error',
    });
  }
});

// The command line may have changed the workspace while the window was in the background.
addEventListener('focus', followCorpus);
