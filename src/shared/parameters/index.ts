// Every parameter, and the types and checks that follow from the declarations.
import { z } from 'zod';
import { atcfParameters } from './atcf.ts';
import { corpusParameters } from './corpus.ts';
import type { Parameter } from './declare.ts';
import { matchingParameters } from './matching.ts';
import { protocolParameters } from './protocol.ts';
import { routeParameters } from './routes.ts';
import { selectionParameters } from './selection.ts';
import { visionParameters } from './vision.ts';

export const parameterGroups = {
  ATCF: atcfParameters,
  Protocol: protocolParameters,
  'Corpus filters': corpusParameters,
  Photos: visionParameters,
  Matching: matchingParameters,
  Selection: selectionParameters,
  Routes: routeParameters,
};

type Intersection<Union> = (Union extends unknown ? (all: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;
type Declarations = Intersection<(typeof parameterGroups)[keyof typeof parameterGroups]>;

export type ParameterName = keyof Declarations;
export type Params = { [Name in ParameterName]: Declarations[Name]['default'] };
/** The parameters that declare themselves as feeding this stage. */
export type ParamsOf<StageName extends string> = {
  [
    Name in ParameterName as StageName extends Declarations[Name]['feeds'][number] ? Name : never
  ]: Params[Name];
};

export const parameters: Record<ParameterName, Parameter> = Object.assign(
  {},
  ...Object.values(parameterGroups),
);
export const parameterNames = Object.keys(parameters) as ParameterName[];

export const unknownParameter = (name: string): string =>
  `Unknown parameter "${name}". The parameters are: ${parameterNames.join(', ')}.`;

/** Takes any of the parameters and fills in the others' defaults. */
export const paramsSchema = z
  .strictObject(
    Object.fromEntries(
      parameterNames.map((name) => [
        name,
        (parameters[name].schema as z.ZodType).default(parameters[name].default),
      ]),
    ),
    { error: (issue) => (issue.code === 'unrecognized_keys' ? unknownParameter(issue.keys[0]) : undefined) },
  )
  .prefault({}) as unknown as z.ZodPrefault<z.ZodType<Params, Partial<Params>>>;

export const defaultParams: Params = paramsSchema.parse({});

/** Those that differ from their defaults. */
export function changedParams(params: Partial<Params>): Partial<Params> {
  return Object.fromEntries(
    Object.entries(params).filter(([name, value]) => value !== defaultParams[name as ParameterName]),
  );
}

/** For an axis: "Similar users N_s". */
export function parameterTitle(name: ParameterName): string {
  const { label, symbol, unit } = parameters[name];
  return [label, symbol, unit && `(${unit})`].filter(Boolean).join(' ');
}
