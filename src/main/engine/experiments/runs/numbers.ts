// A result's numbers by name, so that it can be checked against one from another version.
export type Numbers = Map<string, number>;

/** Timings, looks, and what only repeats the input or follows from other numbers. */
const UNCHECKED = /seconds$|^(provenance|styles|axes|params|best)$/i;

/** Lists of methods, tests and variants may gain entries or change order, so their entries go by what they are about. */
function identityOf(entry: unknown): string | undefined {
  const { id, name, method, higher, lower, label, params } = (entry ?? {}) as Record<string, never>;
  if (id !== undefined) return undefined;
  if (higher) return [higher, lower].sort().join(' and ');
  if (label && params)
    return (
      Object.entries(params)
        .map((change) => change.join('='))
        .join(', ') || 'standard'
    );
  return method ?? name ?? label;
}

function partsOf(value: object): [string, unknown][] {
  if (!Array.isArray(value)) return Object.entries(value).filter(([key]) => !UNCHECKED.test(key));
  const identities = value.map(identityOf);
  if (value.some((entry) => typeof entry === 'string')) return [];
  if (!identities.includes(undefined) && new Set(identities).size === value.length)
    return value.map((entry, at) => [identities[at]!, entry]);
  return [['length', value.length], ...Object.entries(value)];
}

/** Words are left out, since notes and names may be reworded. */
export function numbersIn(value: unknown, path = '', found: Numbers = new Map()): Numbers {
  if (Number.isFinite(value)) found.set(path, value as number);
  if (typeof value === 'object' && value !== null)
    for (const [key, part] of partsOf(value)) numbersIn(part, path ? `${path}.${key}` : key, found);
  return found;
}

/** Sums that are taken in another order differ in their last digits. */
export const agree = (one: number, other = NaN): boolean =>
  Math.abs(one - other) <= 1e-9 * Math.max(1, Math.abs(one));
