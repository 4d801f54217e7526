// The parameters as the controls have them. They are the same in every view.
import { create } from 'zustand';
import type { PlainParameter } from '../../shared/parameters/declare.ts';
import {
  defaultParams,
  parameters,
  type ParameterTable,
  type Params,
} from '../../shared/parameters/index.ts';
import { isOwn, withSchema } from '../../shared/parameters/own.ts';

export const useParams = create<Params>(() => defaultParams);

/** The fixed parameters and the methods' own. */
export const useKnownParameters = create<ParameterTable>(() => parameters);

/** A method's own parameter is dropped at its default, and where no method takes that value any more. */
export function replaceParams(params: Params): void {
  const known = useKnownParameters.getState();
  const kept = Object.entries(params).filter(
    ([name, value]) =>
      !isOwn(name) || (known[name]?.schema.safeParse(value).success && value !== known[name].default),
  );
  useParams.setState(Object.fromEntries(kept) as Params, true);
}

export const setParams = (changes: Partial<Params>): void =>
  replaceParams({ ...useParams.getState(), ...changes });

export function setOwnParameters(own: Record<string, PlainParameter>): void {
  const declared = Object.entries(own).map(([name, plain]) => [name, withSchema(plain)]);
  useKnownParameters.setState({ ...parameters, ...Object.fromEntries(declared) }, true);
  replaceParams(useParams.getState());
}
