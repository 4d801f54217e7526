// A message's names as the window's controls have them.
import { plainText, wordingOf, type Wording } from './errors.ts';
import { parameters, type AnyParameterName, type ParameterTable } from './parameters/index.ts';

/** The fields of calls whose controls go by other words. */
const FIELD_LABELS: Partial<Record<string, string>> = {
  to: 'New name',
  random: 'Random points',
  budget: 'Settings',
  taste: 'Strength of taste',
  length: 'Stops',
};

export const inLabels = (wording: Wording, known: ParameterTable = parameters): Wording =>
  wording.map((part) => {
    if (typeof part === 'string') return part;
    const { kind, key } = part;
    if (kind === 'parameter') return { ...part, text: `“${known[key as AnyParameterName]?.label ?? key}”` };
    if (kind === 'field') return `“${FIELD_LABELS[key] ?? key[0].toUpperCase() + key.slice(1)}”`;
    return kind === 'command line' ? '' : part;
  });

/** For text in a result, which is read in the window, on the command line and in files alike. */
export const labelAndName = (name: AnyParameterName): string =>
  name in parameters ? `“${parameters[name].label}” (${name})` : name;

/** An error as a result holds it. */
export const reasonOf = (error: unknown): string =>
  plainText(
    wordingOf(error).map((part) =>
      typeof part !== 'string' && part.kind === 'parameter'
        ? labelAndName(part.key as AnyParameterName)
        : part,
    ),
  );
