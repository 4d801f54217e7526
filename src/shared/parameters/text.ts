// Parameters as people type them: `ns=40`, `ns=10:100:10`, `metric=cosine,hamming`.
import { param, UserError, worded } from '../errors.ts';
import { steps } from './declare.ts';
import { parameterNames, parameters, unknownParameter, type ParameterName, type Params } from './index.ts';

export type ParameterValue = Params[ParameterName];

export interface Axis {
  name: ParameterName;
  values: ParameterValue[];
}

export const MOST_POINTS = 100_000;

/** People also type the paper's symbols: N_s, ν_t, nu_t, ε. */
const spelledOut = (name: string): string =>
  name.toLowerCase().replace('ν', 'nu').replace('ε', 'epsilon').replaceAll(/[_-]/g, '');

function split(assignment: string): [ParameterName, string] {
  const at = assignment.indexOf('=');
  if (at < 0) throw new UserError(`"${assignment}" should read name=value, as in ns=40.`);
  const typed = assignment.slice(0, at).trim();
  const name = parameterNames.find((known) => known.toLowerCase() === spelledOut(typed));
  if (!name) throw new UserError(unknownParameter(typed));
  return [name, assignment.slice(at + 1).trim()];
}

function parseValue(name: ParameterName, text: string): ParameterValue {
  const { kind, schema } = parameters[name];
  const word = text.trim().toLowerCase();
  const readings = {
    number: word ? Number(word) : NaN,
    flag: { true: true, false: false }[word],
    choice: word,
    text,
  };
  const checked = schema.safeParse(readings[kind]);
  if (!checked.success)
    throw new UserError(worded`${param(name)} ${checked.error.issues[0].message}, not "${text}".`);
  return checked.data as ParameterValue;
}

export function parseAssignments(assignments: string[]): Partial<Params> {
  return Object.fromEntries(assignments.map(split).map(([name, text]) => [name, parseValue(name, text)]));
}

export function parseAxis(assignment: string): Axis {
  const [name, text] = split(assignment);
  const expand = (part: string): string[] => {
    if (parameters[name].kind !== 'number' || !part.includes(':')) return [part];
    const [from, to, step = 1, ...rest] = part.split(':').map(Number);
    if (!(step > 0 && to >= from) || rest.length > 0) {
      throw new UserError(`"${part}" should read from:to:step, rising, as in ${name}=10:100:10.`);
    }
    if ((to - from) / step >= MOST_POINTS)
      throw new UserError(`"${part}" has more than ${MOST_POINTS} values.`);
    return steps(from, to, step).map(String);
  };
  const values = text.split(',').flatMap(expand);
  return { name, values: [...new Set(values.map((value) => parseValue(name, value)))] };
}

/** The values that a curve along this parameter takes unless the user gives others. */
export function usualValues(name: ParameterName): ParameterValue[] {
  const parameter = parameters[name];
  if (parameter.kind === 'number') return [...(parameter.grid ?? parameter.stops)];
  if (parameter.kind === 'choice') return Object.keys(parameter.options);
  return parameter.kind === 'flag' ? [false, true] : [parameter.default];
}
