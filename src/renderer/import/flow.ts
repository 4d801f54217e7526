// An import in the making. It is kept outside the view, since it outlives a change of view or of workspace.
import { notifications } from '@mantine/notifications';
import { create } from 'zustand';
import type { ImportReport, ImportRequest, TableChoices } from '../../shared/api/imports.ts';
import type { CallOptions, Progress } from '../../shared/api/index.ts';
import type { WorkspaceInfo } from '../../shared/api/workspace.ts';
import { WORKSPACE_EXTENSION } from '../../shared/messages.ts';
import { pickPaths } from '../components/PathPicker.tsx';
import { call } from '../engine/client.ts';
import { Cancelled, trackedCall } from '../engine/jobs.ts';
import { showView, useViewId } from '../state/navigation.ts';

interface Flow {
  /** The files that have been chosen, and how to read them. */
  request?: ImportRequest;
  running?: Progress & { cancel(): void };
  error?: string;
  /** The import whose report is open. */
  shown?: { workspace: string; id: number };
}

export const useFlow = create<Flow>(() => ({}));

const INTERRUPTED = 'interrupted import';

// Leaving the page cancels its calls. Electron would refuse to close without asking, so only a browser asks.
addEventListener('beforeunload', (event) => {
  if (useFlow.getState().running && !window.desktop) event.preventDefault();
});
addEventListener('pagehide', () => {
  const { running, request } = useFlow.getState();
  if (running) sessionStorage.setItem(INTERRUPTED, JSON.stringify({ request }));
});

/** After a reload that ended an import: says so, and has its files and choices ready again. */
export function recallInterruptedImport(): void {
  const interrupted = sessionStorage.getItem(INTERRUPTED);
  if (interrupted === null) return;
  sessionStorage.removeItem(INTERRUPTED);
  useFlow.setState(JSON.parse(interrupted));
  notifications.show({
    color: 'orange',
    autoClose: false,
    title: 'The reload interrupted an import',
    message:
      'An import is kept whole or not at all. Unless the Import view’s history lists it, start it again.',
  });
}

export function choosePaths(paths: string[]): void {
  const earlier = useFlow.getState().request;
  if (earlier) void call('imports.discardUploads', { paths: earlier.paths });
  useFlow.setState({ request: paths.length > 0 ? { paths } : undefined, error: undefined });
}

export function adjust(change: Partial<ImportRequest>): void {
  useFlow.setState(({ request }) => ({ request: { ...request!, ...change }, error: undefined }));
}

/** Changes how these files are read, and no others. With none named, it changes all that have no choices of their own. */
export function adjustTables(names: string[] | undefined, change: (own: TableChoices) => TableChoices): void {
  const request = useFlow.getState().request!;
  if (!names) return adjust(change(request));
  const changed = names.map((name) => [
    name,
    { ...request.files?.[name], ...change(request.files?.[name] ?? {}) },
  ]);
  adjust({ files: { ...request.files, ...Object.fromEntries(changed) } });
}

type Watch = Required<Pick<CallOptions<never>, 'signal' | 'onProgress'>>;

/** Runs long work with progress and Cancel, and keeps its failure to be shown. */
export async function watched(label: string, work: (watch: Watch) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const cancel = (): void => controller.abort(new Cancelled());
  useFlow.setState({ running: { label, cancel }, error: undefined });
  try {
    await work({
      signal: controller.signal,
      onProgress: (progress) => useFlow.setState({ running: { ...progress, cancel } }),
    });
  } catch (error) {
    if (!(error instanceof Cancelled)) useFlow.setState({ error: (error as Error).message });
  } finally {
    useFlow.setState({ running: undefined });
  }
}

/** Real data never joins the demo: from there, the user is first asked for a new workspace. */
async function importInto(
  workspace: WorkspaceInfo,
  name: string,
  run: (watch: Watch) => Promise<ImportReport>,
): Promise<void> {
  const [file] = workspace.synthetic
    ? await pickPaths({
        title: 'New workspace',
        kind: 'save',
        extensions: [WORKSPACE_EXTENSION],
        name: `${name}.${WORKSPACE_EXTENSION}`,
      })
    : [workspace.file];
  if (!file) return;
  await watched('Importing', async (watch) => {
    if (workspace.synthetic) await call('workspace.create', { file });
    const { id } = await run(watch);
    useFlow.setState({ shown: { workspace: (await call('workspace.info', {})).file, id } });
  });
}

export function importChosen(workspace: WorkspaceInfo): Promise<void> {
  const request = useFlow.getState().request!;
  const name = /([^/\\.]+)[^/\\]*[/\\]?$/.exec(request.paths[0])?.[1] ?? 'Photos';
  return importInto(workspace, name, async (watch) => {
    const report = await trackedCall('imports.run', request, watch);
    choosePaths([]);
    return report;
  });
}

export function importDataset(workspace: WorkspaceInfo, name: string, cities?: string[]): Promise<void> {
  return importInto(workspace, name, async (watch) => {
    const report = await trackedCall('datasets.get', { name, cities }, watch);
    if (useViewId.getState() === 'datasets') showView('import');
    return report;
  });
}
