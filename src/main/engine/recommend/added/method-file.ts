// The JSON file that describes a user's method: its name, its command and its parameters.
import { readFileSync, statSync } from 'node:fs';
import { z } from 'zod';
import { messageOf, UserError } from '../../../../shared/errors.ts';
import {
  choiceParameter,
  flagParameter,
  numberParameter,
  textParameter,
  type Parameter,
} from '../../../../shared/parameters/declare.ts';

const MOST_BYTES = 2 ** 20;
const DEFAULT_TIMEOUT_SECONDS = 3600;
/** Timers overflow at 24 days. */
const LONGEST_TIMEOUT_SECONDS = 14 * 86_400;
const UNBOUNDED = 1e15;

const value = z.union([z.number(), z.string(), z.boolean()], 'must be a number, a text, true or false');
const words = (error: string): z.ZodArray<z.ZodString> => z.array(z.string(error), error);

const declaredSchema = z.strictObject(
  {
    default: value,
    grid: z.array(value, 'must be a list').min(1, 'must not be empty').optional(),
    min: z.number('must be a number').optional(),
    max: z.number('must be a number').optional(),
    integer: z.boolean('must be true or false').optional(),
    label: z.string().optional(),
    help: z.string().optional(),
  },
  'must look like { "default": 50, "grid": [10, 50, 200] }',
);

const NAME_RULE = 'must start with a letter, and hold at most 32 letters, digits, - and _';
const nameSchema = z.string(NAME_RULE).regex(/^[a-z][\w-]{0,31}$/i, NAME_RULE);
const COMMAND_RULE = 'must be a list of words, such as ["python3", "mine.py"]';

const fileSchema = z.strictObject(
  {
    name: nameSchema,
    command: words(COMMAND_RULE).refine(([program]) => Boolean(program), COMMAND_RULE),
    parameters: z.record(z.string(), declaredSchema, 'must be an object of names').default({}),
    label: z.string().min(1).max(40).optional(),
    description: z.string().optional(),
    files: words('must be a list of paths or patterns').default([]),
    timeout: z
      .number('must be a number of seconds')
      .positive()
      .max(LONGEST_TIMEOUT_SECONDS)
      .default(DEFAULT_TIMEOUT_SECONDS),
  },
  'must hold one object, with a name and a command',
);

export interface MethodFile {
  /** In lower case, as every method's is. */
  name: string;
  label: string;
  description: string;
  command: string[];
  parameters: Record<string, Parameter>;
  /** Patterns of further files that its results depend on. */
  files: string[];
  /** The seconds that one fold may take. */
  timeout: number;
}

function numberOf(
  declared: z.output<typeof declaredSchema>,
  common: { label: string; help: string },
): Parameter {
  const { min = -UNBOUNDED, max = UNBOUNDED, integer } = declared;
  const usual = declared.default as number;
  const rising = (values: number[]): number[] => [...new Set(values)].sort((a, b) => a - b);
  const grid = declared.grid && rising(declared.grid as number[]);
  const around = [0, 0.1, 0.2, 0.5, 2, 5, 10]
    .map((times) => Number((times * (usual || 1)).toPrecision(12)))
    .filter((stop) => stop >= min && stop <= max && (!Number.isInteger(usual) || Number.isInteger(stop)));
  const stops = rising([usual, ...(grid ?? around)]);
  return numberParameter({ ...common, default: usual, min, max, integer, stops, grid, feeds: [] });
}

function parameterOf(name: string, declared: z.output<typeof declaredSchema>): Parameter {
  const {
    default: usual,
    grid,
    label = name,
    help = `Given to the command as "${name}" in params.json.`,
  } = declared;
  const common = { label, help, feeds: [] };
  if (typeof usual === 'number') return numberOf(declared, common);
  if (typeof usual === 'boolean') return flagParameter({ ...common, default: usual });
  if (!grid) return textParameter({ ...common, default: usual });
  const options = Object.fromEntries([...grid, usual].map((option) => [option, String(option)]));
  return choiceParameter({ ...common, default: usual, options });
}

function readJson(file: string): unknown {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UserError(`There is no file ${file}.`);
  if (stats.size > MOST_BYTES) throw new UserError(`${file} is too large to describe a method.`);
  const bytes = readFileSync(file);
  try {
    // Windows' editors and PowerShell write a byte order mark, or UTF-16.
    return JSON.parse(new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes));
  } catch (error) {
    throw new UserError(
      `${file} is not JSON (${messageOf(error)}). A method's file reads: { "name": "mine", "command": ["python3", "mine.py"] }`,
    );
  }
}

export function readMethodFile(file: string): MethodFile {
  const refuse = (path: PropertyKey[], reason: string): never => {
    throw new UserError(`${file}${path.length > 0 ? `: ${path.join('.')}` : ''} ${reason}.`);
  };
  const { data, error } = fileSchema.safeParse(readJson(file));
  if (!data) {
    const issue = error.issues.find(({ code }) => code === 'unrecognized_keys') ?? error.issues[0];
    return refuse(
      issue.path,
      issue.code === 'unrecognized_keys' ? `has the unknown field "${issue.keys[0]}"` : issue.message,
    );
  }
  const parameters = Object.entries(data.parameters).map(([name, declared]) => {
    const path = ['parameters', name];
    if (!nameSchema.safeParse(name).success) refuse(path, NAME_RULE);
    if (name === 'seed') refuse(path, 'is not needed: params.json always has the seed');
    const parameter = parameterOf(name, declared);
    for (const each of [declared.default, ...(declared.grid ?? [])]) {
      const fault = parameter.schema.safeParse(each).error?.issues[0].message;
      if (fault) refuse(path, `has the value ${JSON.stringify(each)}, but ${fault}`);
    }
    return [name, parameter] as const;
  });
  return {
    ...data,
    name: data.name.toLowerCase(),
    label: data.label ?? data.name,
    description: data.description ?? 'A method that you added.',
    parameters: Object.fromEntries(parameters),
  };
}
