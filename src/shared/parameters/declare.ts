// The kinds of parameter. One declaration gives the check, the control, `--set`, sweep axes,
// cache keys and the reference page.
import { z } from 'zod';

interface Description<Value, StageName extends string> {
  label: string;
  /** The paper's letter; `_` starts a subscript. */
  symbol?: string;
  unit?: string;
  help: string;
  default: Value;
  /** The value that the paper uses, where it gives one. */
  paper?: Value;
  /** What a run stored without it meant, if it is new and its default gives other numbers than before. */
  formerly?: Value;
  /** The stages whose cache keys it is part of. One that only chooses between stages feeds none. */
  feeds: readonly StageName[];
}

interface NumberRange {
  min: number;
  max: number;
  integer?: boolean;
  /** Where the slider stops. Any value in range can still be typed. */
  stops: readonly number[];
  /** The values of a curve along it, where `stops` are too many. */
  grid?: readonly number[];
  log?: boolean;
}

type Declared<Kind, Value, StageName extends string> = Description<Value, StageName> & {
  kind: Kind;
  schema: z.ZodType<Value>;
};

export type NumberParameter<S extends string = string> = Declared<'number', number, S> & NumberRange;
export type ChoiceParameter<Value extends string = string, S extends string = string> = Declared<
  'choice',
  Value,
  S
> & {
  options: Record<Value, string>;
};
export type FlagParameter<S extends string = string> = Declared<'flag', boolean, S>;
export type TextParameter<S extends string = string> = Declared<'text', string, S> & { placeholder?: string };
export type Parameter = NumberParameter | ChoiceParameter | FlagParameter | TextParameter;

type Plain<Each> = Each extends unknown ? Omit<Each, 'schema'> : never;
/** A declaration as JSON carries it. */
export type PlainParameter = Plain<Parameter>;

export function numberParameter<const S extends string>(
  declared: Description<number, S> & NumberRange,
): NumberParameter<S> {
  const { min, max, integer } = declared;
  const error = `must be a ${integer ? 'whole ' : ''}number from ${min} to ${max}`;
  const schema = z
    .number({ error })
    .refine((value) => value >= min && value <= max && (!integer || Number.isInteger(value)), { error });
  return { ...declared, kind: 'number', schema };
}

export function choiceParameter<const Value extends string, const S extends string>(
  declared: Description<NoInfer<Value>, S> & { options: Record<Value, string> },
): ChoiceParameter<Value, S> {
  const values = Object.keys(declared.options) as [Value, ...Value[]];
  return {
    ...declared,
    kind: 'choice',
    schema: z.enum(values, { error: `must be one of ${values.join(', ')}` }),
  };
}

export function flagParameter<const S extends string>(declared: Description<boolean, S>): FlagParameter<S> {
  return { ...declared, kind: 'flag', schema: z.boolean({ error: 'must be true or false' }) };
}

export function textParameter<const S extends string>(
  declared: Description<string, S> & { schema?: z.ZodType<string>; placeholder?: string },
): TextParameter<S> {
  return { schema: z.string(), ...declared, kind: 'text' };
}

/** `from`, `from + step`, … up to `to`, free of floating-point dust. */
export function steps(from: number, to: number, step = 1): number[] {
  const count = Math.floor((to - from) / step + 1e-9) + 1;
  return Array.from({ length: count }, (_, index) => Number((from + index * step).toPrecision(12)));
}
