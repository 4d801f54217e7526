// A stage describes a result without computing it. Its key hashes its name, version, parameters and
// inputs' keys, so a cached result is found without touching anything upstream.
import { hash } from 'node:crypto';
import {
  parameterNames,
  parameters,
  type ParameterName,
  type Params,
  type ParamsOf,
} from '../../../shared/parameters/index.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { Work, WorkOnEach } from './pool.ts';

/** What a stage has while it computes. */
export interface Context {
  workspace: Workspace;
  signal: AbortSignal;
  /** A stage's result, from the cache or computed now. */
  get<Result>(stage: Stage<Result>): Promise<Result>;
  /** Runs a kernel on a worker thread. */
  work: Work;
  workOnEach: WorkOnEach;
}

export interface Stage<Result> {
  key: string;
  persist?: boolean | 'ifSlow';
  /** It only gathers results that are cached already, so caching it too would count them twice. */
  transient?: boolean;
  /** Shown as progress while it computes. Quick stages have none. */
  label?: string;
  compute(context: Context): Promise<Result>;
}

type Inputs = Record<string, Stage<unknown>>;
type Results<Stages extends Inputs> = {
  [Name in keyof Stages]: Stages[Name] extends Stage<infer Result> ? Result : never;
};

interface StageDefinition<Name extends string, Stages extends Inputs, Result> {
  name: Name;
  /** Raise it whenever the result would differ, or stored results will be taken for new ones. */
  version?: number;
  params: Params;
  inputs: Stages;
  /** Whatever else the result depends on, as JSON. A stage that `compute` gets itself is named here by its key. */
  scope?: unknown;
  /**
   * Keep the result in the workspace. It must be plain data: objects, arrays, maps, typed arrays.
   * With `ifSlow`, only if it was long in coming, so that a dragged control writes little.
   */
  persist?: boolean | 'ifSlow';
  transient?: boolean;
  label?: string;
  compute(inputs: Results<Stages>, params: ParamsOf<Name>, context: Context): Result | Promise<Result>;
}

const feeding = new Map<string, ParameterName[]>();
for (const name of parameterNames) {
  for (const fed of parameters[name].feeds) feeding.set(fed, [...(feeding.get(fed) ?? []), name]);
}

export function stage<const Name extends string, Stages extends Inputs, Result>(
  definition: StageDefinition<Name, Stages, Result>,
): Stage<Result> {
  const { name, version = 1, inputs, scope, persist, transient, label } = definition;
  const own: Record<string, unknown> = {};
  for (const parameter of feeding.get(name) ?? []) own[parameter] = definition.params[parameter];
  const inputKeys = Object.values(inputs).map((input) => input.key);
  return {
    key: hash('sha1', JSON.stringify([name, version, own, scope, inputKeys]), 'base64url'),
    persist,
    transient,
    label,
    async compute(context) {
      const results = await Promise.all(Object.values(inputs).map(context.get));
      const named = Object.fromEntries(Object.keys(inputs).map((input, index) => [input, results[index]]));
      return definition.compute(named as Results<Stages>, own as ParamsOf<Name>, context);
    },
  };
}

/** Several stages' results as one input. */
export function allOf<Result>(stages: Stage<Result>[]): Stage<Result[]> {
  return {
    key: hash('sha1', stages.map((each) => each.key).join(), 'base64url'),
    transient: true,
    compute: (context) => Promise.all(stages.map(context.get)),
  };
}
