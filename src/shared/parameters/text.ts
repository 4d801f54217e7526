// Parameters as people type them: `ns=40`, `ns=10:100:10`, `metric=cosine,hamming`.
import { onCommandLine, param, UserError, worded } from '../errors.ts';
import { steps, type PlainParameter } from './declare.ts';
import {
  parameters,
  unknownParameter,
  type AnyParameterName,
  type ParameterTable,
  type ParameterValue,
  type Params,
} from './index.ts';

export interface Axis {
  name: AnyParameterName;
  values: ParameterValue[];
  /** In a result, for a method's own parameter: the result can then be drawn where that method is unknown. */
  parameter?: PlainParameter;
}

export const MOST_POINTS = 100_000;

/** People also type the paper's symbols: N_s, ν_t, nu_t, ε. */
const spelledOut = (name: string): string =>
  name.toLowerCase().replace('ν', 'nu').replace('ε', 'epsilon').replaceAll(/[_-]/g, '');

function split(assignment: string, known: ParameterTable): [AnyParameterName, string] {
  const at = assignment.indexOf('=');
  if (at < 0) throw new UserError(`"${assignment}" should read name=value, as in ns=40.`);
  const typed = assignment.slice(0, at).trim();
  const name = Object.hasOwn(known, typed)
    ? typed
    : Object.keys(known).find((each) => spelledOut(each) === spelledOut(typed));
  if (!name) throw new UserError(unknownParameter(typed, known));
  return [name as AnyParameterName, assignment.slice(at + 1).trim()];
}

export function checkValue(
  known: ParameterTable,
  name: AnyParameterName,
  value: unknown,
  typed = value,
): ParameterValue {
  if (!Object.hasOwn(known, name)) throw new UserError(unknownParameter(name, known));
  const checked = known[name].schema.safeParse(value);
  if (!checked.success)
    throw new UserError(worded`${param(name)} ${checked.error.issues[0].message}, not "${String(typed)}".`);
  return checked.data;
}

function parseValue(known: ParameterTable, name: AnyParameterName, text: string): ParameterValue {
  const parameter = known[name];
  const word = text.trim().toLowerCase();
  const readings = {
    number: word ? Number(word) : NaN,
    flag: { true: true, false: false }[word],
    choice: usualValues(name, known).find((option) => String(option).toLowerCase() === word),
    text,
  };
  return checkValue(known, name, readings[parameter.kind], text);
}

export function parseAssignments(assignments: string[], known = parameters): Partial<Params> {
  return Object.fromEntries(
    assignments
      .map((assignment) => split(assignment, known))
      .map(([name, text]) => [name, parseValue(known, name, text)]),
  );
}

export function parseAxis(assignment: string, known = parameters): Axis {
  const [name, text] = split(assignment, known);
  const expand = (part: string): string[] => {
    if (known[name].kind !== 'number' || !part.includes(':')) return [part];
    const [from, to, step = 1, ...rest] = part.split(':').map(Number);
    if (!(step > 0 && to >= from) || rest.length > 0) {
      throw new UserError(
        worded`"${part}" should read from:to:step, rising, as in ${onCommandLine(`${name}=`)}10:100:10.`,
      );
    }
    if ((to - from) / step >= MOST_POINTS)
      throw new UserError(`"${part}" has more than ${MOST_POINTS} values.`);
    return steps(from, to, step).map(String);
  };
  if (known[name].kind === 'number' && /\d,0\d\d(?![\d.])/.test(text))
    throw new UserError(`Commas separate the values in "${text}", so write thousands without them.`);
  const values = text.split(',').flatMap(expand);
  return { name, values: [...new Set(values.map((value) => parseValue(known, name, value)))] };
}

/** The values that a curve along this parameter takes unless the user gives others. */
export function usualValues(name: AnyParameterName, known = parameters): ParameterValue[] {
  const parameter = known[name];
  if (parameter.kind === 'number') return [...(parameter.grid ?? parameter.stops)];
  if (parameter.kind === 'choice') return Object.keys(parameter.options);
  return parameter.kind === 'flag' ? [false, true] : [parameter.default];
}
