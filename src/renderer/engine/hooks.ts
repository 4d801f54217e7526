// How views use the engine: `useCall` for what follows the controls, `useAction` for what a button starts.
import { notifications } from '@mantine/notifications';
import { hashKey, useMutation, useQuery } from '@tanstack/react-query';
import { createContext, use, useEffect, useRef, useState } from 'react';
import type { CallName, InputOf, OutputOf, Progress } from '../../shared/api/index.ts';
import type { WorkspaceInfo } from '../../shared/api/workspace.ts';
import { Cancelled, trackedCall } from './jobs.ts';
import { queryClient } from './queries.ts';
import { corpusWords } from '../../shared/check-ins.ts';

export interface Answer<Output> {
  /** The result, else its latest partial version, else the result for the input before. */
  data?: Output;
  /** `data` belongs to an earlier input, or to the workspace as it was before a change. */
  stale: boolean;
  /** `data` belongs to an earlier input. */
  borrowed: boolean;
  running: boolean;
  progress?: Progress;
  error: Error | null;
  retry(): void;
}

/** False in a view that is kept alive behind another. */
export const ShownContext = createContext(true);

/**
 * Calls the engine whenever the input changes, cancelling the call before. A null input makes no call.
 * While `paused` it makes none either, and what it last showed stays, stale.
 */
export function useCall<Name extends CallName>(
  name: Name,
  input: InputOf<Name> | null,
  { paused = false } = {},
): Answer<OutputOf<Name>> {
  const key = hashKey([name, input]);
  const [partial, setPartial] = useState<{ key: string; data: OutputOf<Name> }>();
  const [progress, onProgress] = useState<Progress>();
  const isShown = use(ShownContext);
  const query = useQuery<OutputOf<Name>>({
    queryKey: [name, input],
    // A hidden view finishes its work, but does not repeat it after every change to the workspace.
    enabled: ({ state }) => input !== null && !paused && (isShown || state.data === undefined),
    queryFn({ signal }) {
      setPartial(undefined);
      return trackedCall(name, input!, {
        signal,
        onProgress,
        onPartial: (data) => setPartial({ key, data }),
      });
    },
  });
  useEffect(() => {
    if (paused) void queryClient.cancelQueries({ predicate: ({ queryHash }) => queryHash === key });
  }, [paused, key]);
  const current = query.data !== undefined ? query.data : partial?.key === key ? partial.data : undefined;
  const [last, setLast] = useState(current);
  if (current !== undefined && current !== last) setLast(() => current);
  const borrowed = current === undefined && last !== undefined;
  return {
    data: current !== undefined || input === null ? current : last,
    stale: borrowed || (query.data !== undefined && query.isStale),
    borrowed,
    running: query.isFetching,
    progress: query.isFetching ? progress : undefined,
    error: query.isFetching ? null : query.error,
    retry: () => void query.refetch(),
  };
}

export interface Action<Name extends CallName> extends Answer<OutputOf<Name>> {
  /** Resolves with undefined if it fails or is cancelled. The user is told why. */
  run(input: InputOf<Name>): Promise<OutputOf<Name> | undefined>;
  cancel(): void;
}

/** With `quiet`, the caller shows `error` itself. */
export function useAction<Name extends CallName>(name: Name, { quiet = false } = {}): Action<Name> {
  const controller = useRef<AbortController>(undefined);
  const [partial, setPartial] = useState<OutputOf<Name>>();
  const [progress, onProgress] = useState<Progress>();
  const mutation = useMutation({
    mutationFn(input: InputOf<Name>) {
      controller.current = new AbortController();
      setPartial(undefined);
      onProgress(undefined);
      const onPartial = (data: OutputOf<Name>): void => setPartial(() => data);
      return trackedCall(name, input, { signal: controller.current.signal, onProgress, onPartial });
    },
    onError(error) {
      if (!quiet && !(error instanceof Cancelled))
        notifications.show({ color: 'red', message: error.message, autoClose: 12_000 });
    },
  });
  return {
    data: mutation.data ?? partial,
    stale: false,
    borrowed: false,
    running: mutation.isPending,
    progress: mutation.isPending ? progress : undefined,
    error: mutation.error,
    run: (input) => mutation.mutateAsync(input).catch(() => undefined),
    retry: () => mutation.mutate(mutation.variables!),
    cancel: () => controller.current?.abort(new Cancelled()),
  };
}

export const WorkspaceContext = createContext<WorkspaceInfo | null>(null);

export const useWorkspace = (): WorkspaceInfo => use(WorkspaceContext)!;

/** Has text about the corpus speak of visits, where it is one of check-ins. */
export const useCorpusWords = (): ((text: string) => string) => corpusWords(useWorkspace().checkIns);
