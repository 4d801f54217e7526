// The engine: one open workspace, its cache and the worker threads, behind the typed API.
import { setMaxListeners } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import type { Call } from '../../shared/api/call.ts';
import { calls, type Caller, type CallName, type CallOptions } from '../../shared/api/index.ts';
import { mention, UserError, worded } from '../../shared/errors.ts';
import type { Params } from '../../shared/parameters/index.ts';
import { ownNames } from '../../shared/parameters/own.ts';
import { dataVersion, FileGuard } from '../workspace/file-guard.ts';
import { explainStorageError, openWorkspace, untilWritable, type Workspace } from '../workspace/workspace.ts';
import type { Host, Job } from './core/job.ts';
import { Pool } from './core/pool.ts';
import { StageCache, Waiter } from './core/stage-cache.ts';

/** The handlers of each area of the API, loaded when first called so that commands start quickly. */
const handlerAreas = {
  benchmark: () => import('./experiments/benchmark/handlers.ts'),
  corpus: () => import('./corpus/handlers.ts'),
  datasets: () => import('./corpus/importing/dataset-handlers.ts'),
  demo: () => import('./corpus/demo/handlers.ts'),
  experiments: () => import('./experiments/handlers.ts'),
  exports: () => import('./experiments/exports/handlers.ts'),
  imports: () => import('./corpus/importing/handlers.ts'),
  lab: () => import('./recommend/handlers.ts'),
  matching: () => import('./crowdtravel/matching/handlers.ts'),
  methods: () => import('./recommend/added/handlers.ts'),
  photos: () => import('./corpus/vision/handlers.ts'),
  places: () => import('./corpus/places/handlers.ts'),
  reproduce: () => import('./experiments/reproduce/handlers.ts'),
  routes: () => import('./crowdtravel/routes/handlers.ts'),
  runs: () => import('./experiments/runs/handlers.ts'),
  selection: () => import('./crowdtravel/selection/handlers.ts'),
  statistics: () => import('./experiments/statistics/handlers.ts'),
  topics: () => import('./recommend/topics/handlers.ts'),
  trajectories: () => import('./trip/between/handlers.ts'),
  traveller: () => import('./recommend/traveller/handlers.ts'),
  travelogues: () => import('./corpus/spots/handlers.ts'),
  trip: () => import('./trip/handlers.ts'),
  workspace: () => import('./corpus/workspace/handlers.ts'),
};

const ACTIVITY_EVERY_MS = 250;
const GUARD_EVERY_MS = 250;

// One job may wait for any number of kernels.
setMaxListeners(0);

function checkedInput(name: CallName, input: unknown): unknown {
  const checked = (calls[name] as Call).input.safeParse(input);
  if (checked.success) return checked.data;
  const { path, message, code } = checked.error.issues[0];
  const field = code === 'unrecognized_keys' ? undefined : path.findLast((part) => typeof part === 'string');
  if (!field) throw new UserError(message);
  const named = mention(path.includes('params') ? 'parameter' : 'field', field);
  throw new UserError(worded`${named}${message.startsWith('must') ? '' : ':'} ${message}`);
}

interface Open {
  workspace: Workspace;
  cache: StageCache;
  closing: AbortController;
  dataVersion: unknown;
  guard: FileGuard;
  watch: NodeJS.Timeout;
  /** Why its file can no longer be used. It is then closed, and only another can be opened. */
  lost?: UserError;
}

export class Engine implements Host {
  readonly pool: Pool;
  onOpen: () => void = () => {};
  /** Told after each call that changes the workspace. */
  onChange: () => void = () => {};
  /** Told of each operation on the user's state, once it is stored. */
  onOperation: Host['onOperation'] = () => {};
  /** Why the workspace that was asked for is not the one that is open. */
  notice?: string;
  #open?: Open;
  #runningCalls = 0;

  constructor(threads?: number) {
    this.pool = new Pool(threads);
  }

  get workspace(): Workspace {
    return this.#opened().workspace;
  }

  get cache(): StageCache {
    return this.#opened().cache;
  }

  another(): Engine {
    return new Engine(this.pool.threads);
  }

  /** Replaces the open workspace, and cancels the work on it. If this fails, the old one stays open. */
  open(file: string, options?: { create?: boolean }): void {
    this.#guardFile();
    const workspace = openWorkspace(file, options);
    this.#closeWorkspace();
    this.notice = undefined;
    this.#open = {
      workspace,
      cache: new StageCache(workspace, this.pool),
      closing: new AbortController(),
      dataVersion: dataVersion(workspace),
      guard: new FileGuard(workspace),
      watch: setInterval(
        () => this.#guardFile({ onlyIfLong: this.#runningCalls > 0 }),
        GUARD_EVERY_MS,
      ).unref(),
    };
    this.onOpen();
  }

  /** With `discardIfUntouched`, the file is deleted unless another connection wrote to it or has it open. */
  async close({ discardIfUntouched = false } = {}): Promise<void> {
    const open = this.#open;
    this.#guardFile();
    open?.closing.abort();
    open?.cache.close();
    await this.pool.close();
    const untouched =
      discardIfUntouched && open?.workspace.open && dataVersion(open.workspace) === open.dataVersion;
    this.#closeWorkspace();
    if (untouched && !existsSync(`${open.workspace.name}-wal`)) rmSync(open.workspace.name);
  }

  readonly call: Caller = async (name, input, options = {}) => {
    if (!Object.hasOwn(calls, name)) throw new UserError(`The engine has no call "${name}".`);
    const { writes, elsewhere, uncancellable } = calls[name] as Call;
    const refuseIfLost = (lost?: UserError): void => {
      if (lost && !elsewhere) throw lost;
    };
    refuseIfLost(this.#guardFile());
    const checked = checkedInput(name, input);
    const { params } = checked as { params?: Params };
    if (params && ownNames(params).length > 0)
      (await import('./recommend/own-parameters.ts')).checkOwnParams(params);
    const { handlers } = await handlerAreas[name.split('.')[0] as keyof typeof handlerAreas]();
    const handler = (handlers as unknown as Record<string, (input: unknown, job: Job) => never>)[name];
    const answer = async (job: Job): Promise<never> => {
      if (writes && !elsewhere) await untilWritable(job.workspace, job.signal);
      if (!params || writes) return handler(checked, job);
      const { traced } = await import('./experiments/provenance/trace.ts');
      return (await traced(job, name, checked as never, async (own) => handler(checked, own))) as never;
    };
    this.#runningCalls++;
    try {
      const result = await this.run(answer, uncancellable ? {} : (options as CallOptions<unknown>));
      refuseIfLost(this.#guardFile(writes ? {} : undefined));
      return result as never;
    } catch (error) {
      refuseIfLost(this.#guardFile());
      throw explainStorageError(error, this.#open?.workspace.name ?? '');
    } finally {
      this.#runningCalls--;
      if (writes) this.onChange();
    }
  };

  /** Runs any work as a job. When it ends, whatever it left running is cancelled. */
  async run<Output>(
    work: (job: Job<Output>) => Output | Promise<Output>,
    options: CallOptions<Output> = {},
  ): Promise<Output> {
    const { cache, closing } = this.#opened();
    const ended = new AbortController();
    const signal = AbortSignal.any([
      ended.signal,
      closing.signal,
      ...(options.signal ? [options.signal] : []),
    ]);
    signal.throwIfAborted();
    const waiter = new Waiter(signal);
    const { onProgress, onPartial } = options;
    // Until a handler reports progress itself, the stages that it waits for speak for it.
    const ticker = onProgress && setInterval(reportActivities(waiter, onProgress), ACTIVITY_EVERY_MS);
    try {
      return await work({
        ...cache.contextFor(waiter),
        engine: this,
        call: (name, input, nested) => this.call(name, input, { ...nested, signal }),
        progress(label, fraction) {
          clearInterval(ticker);
          onProgress?.({ label, fraction });
        },
        partial: (build) => signal.aborted || onPartial?.(build()),
      });
    } finally {
      clearInterval(ticker);
      ended.abort();
    }
  }

  #opened(): Open {
    if (!this.#open) throw new UserError('No workspace is open.');
    return this.#open;
  }

  /** Gives the reason if the workspace's file is lost. Else, if asked to, it brings the file up to date. */
  #guardFile(settle?: Parameters<FileGuard['settle']>[0]): UserError | undefined {
    const open = this.#open;
    if (!open?.workspace.open) return open?.lost;
    open.lost = open.guard.check();
    if (open.lost) {
      open.closing.abort(open.lost);
      open.closing = new AbortController();
      this.onChange();
    } else if (settle) open.guard.settle(settle);
    return open.lost;
  }

  #closeWorkspace(): void {
    clearInterval(this.#open?.watch);
    this.#open?.closing.abort(new UserError('Stopped, since another workspace was opened.'));
    this.#open?.cache.close();
    this.#open?.workspace.close();
    this.#open = undefined;
  }
}

function reportActivities(
  waiter: Waiter,
  onProgress: NonNullable<CallOptions<unknown>['onProgress']>,
): () => void {
  let most = 0;
  return () => {
    const labels = waiter.activities();
    most = Math.max(most, labels.length);
    if (labels.length > 0)
      onProgress({ label: labels[0], fraction: most > 1 ? 1 - labels.length / most : undefined });
  };
}
