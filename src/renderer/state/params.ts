// The parameters as the controls have them. They are the same in every view.
import { create } from 'zustand';
import type { PlainParameter } from '../../shared/parameters/declare.ts';
import { defaultParams, parameters, type Params } from '../../shared/parameters/index.ts';
import { isOwn, withSchema } from '../../shared/parameters/own.ts';
import { operate, useUserState } from './user-state.ts';
import { useKnownParameters } from './known-parameters.ts';

export const useParams = create<Params>(() => defaultParams);

/** What the workspace's corpus has in place of the defaults. */
let opening: Partial<Params> = {};

/** A method's own parameter is dropped at its default, and where no method takes that value any more. */
function showParams(): void {
  const known = useKnownParameters.getState();
  const valid = Object.entries({
    ...defaultParams,
    ...opening,
    ...useUserState.getState().shown.params,
  }).filter(
    ([name, value]) =>
      !isOwn(name) || (known[name]?.schema.safeParse(value).success && value !== known[name].default),
  );
  useParams.setState(Object.fromEntries(valid) as Params, true);
}

useUserState.subscribe((now, before) => now.shown.params === before.shown.params || showParams());

export function setOpeningParams(params: Partial<Params>): void {
  opening = params;
  showParams();
}

/** Null gives a parameter back its default. */
export function setParams(changes: Partial<Params> | Record<string, unknown>): void {
  const current: Record<string, unknown> = useParams.getState();
  const changed = Object.entries(changes).filter(([name, value]) => (value ?? undefined) !== current[name]);
  if (changed.length > 0) operate({ do: 'set', values: Object.fromEntries(changed) });
}

/** Also resets the methods' own parameters that `params` lacks. */
export const replaceParams = (params: Partial<Params>): void =>
  setParams({
    ...Object.fromEntries(Object.keys(useParams.getState()).map((name) => [name, null])),
    ...params,
  });

export function setOwnParameters(own: Record<string, PlainParameter>): void {
  const declared = Object.entries(own).map(([name, plain]) => [name, withSchema(plain)]);
  useKnownParameters.setState({ ...parameters, ...Object.fromEntries(declared) }, true);
  showParams();
}
