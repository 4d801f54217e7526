// Every parameter, and the types and checks that follow from the declarations.
import { z } from 'zod';
import { atcfParameters } from './atcf.ts';
import { corpusParameters } from './corpus.ts';
import type { Parameter, PlainParameter } from './declare.ts';
import { matchingParameters } from './matching.ts';
import { isOwn, methodOf, ownNames, type OwnParameterName } from './own.ts';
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
export type AnyParameterName = ParameterName | OwnParameterName;
export type ParameterValue = number | string | boolean;
/** A method's own parameter is absent where it has its default. */
export type Params = { [Name in ParameterName]: Declarations[Name]['default'] } & Partial<
  Record<OwnParameterName, ParameterValue>
>;
export type ParameterTable = Record<AnyParameterName, Parameter>;
/** The parameters that declare themselves as feeding this stage. */
export type ParamsOf<StageName extends string> = {
  [
    Name in ParameterName as StageName extends Declarations[Name]['feeds'][number] ? Name : never
  ]: Params[Name];
};

export const parameters: ParameterTable = Object.assign({}, ...Object.values(parameterGroups));
export const parameterNames = Object.keys(parameters) as ParameterName[];

export function unknownParameter(name: string, known: ParameterTable = parameters): string {
  const unknown = `Unknown parameter "${name}".`;
  if (!isOwn(name))
    return `${unknown} The parameters are: ${parameterNames.join(', ')}. A method's own reads METHOD.NAME.`;
  const itsMethods = ownNames(known, methodOf(name).toLowerCase());
  const listed = itsMethods.length > 0 ? itsMethods : ownNames(known);
  return `${unknown} ${itsMethods.length > 0 ? 'That method has' : 'The methods have'}: ${listed.join(', ') || 'none'}.`;
}

export const valueSchema = z.union([z.number(), z.string(), z.boolean()], {
  error: 'must be a number, a word, true or false',
});

/** Takes any of the parameters and fills in the others' defaults. The engine checks the methods' own. */
export const paramsSchema = z
  .object(
    Object.fromEntries(
      parameterNames.map((name) => [
        name,
        (parameters[name].schema as z.ZodType).default(parameters[name].default),
      ]),
    ),
  )
  .catchall(valueSchema)
  .superRefine((params, context) => {
    const unknown = Object.keys(params).find((name) => !isOwn(name) && !Object.hasOwn(parameters, name));
    if (unknown !== undefined)
      context.addIssue({ code: 'unrecognized_keys', keys: [unknown], message: unknownParameter(unknown) });
  })
  .prefault({}) as unknown as z.ZodPrefault<z.ZodType<Params, Partial<Params>>>;

export const defaultParams: Params = paramsSchema.parse({});

/** Those that differ from their defaults. */
export function changedParams(params: Partial<Params>, opening: Partial<Params> = {}): Partial<Params> {
  const usual = { ...defaultParams, ...opening };
  return Object.fromEntries(
    Object.entries(params).filter(([name, value]) => value !== usual[name as ParameterName]),
  );
}

/** For an axis: "Similar users N_s". */
export function parameterTitle({ label, symbol, unit }: PlainParameter): string {
  return [label, symbol, unit && `(${unit})`].filter(Boolean).join(' ');
}
