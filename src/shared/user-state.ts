// What the user has set, kept and marked in a workspace. It changes only by these operations, so two windows never
// overwrite each other.
import { z } from 'zod';
import { changedParams, paramsSchema, type Params } from './parameters/index.ts';
import { formatTags, parseTags } from './tag-list.ts';
import { CHECK_IN_PARAMS } from './check-ins.ts';

const markKind = z.enum(['start', 'done', 'pinned', 'dropped']);
export type MarkKind = z.infer<typeof markKind>;

/** `city` and `place` are keys. `name` is for telling the user of a mark whose place is gone. */
const mark = z.object({ city: z.string(), kind: markKind, place: z.string(), name: z.string() });
export type Mark = z.infer<typeof mark>;

/** Format 1 marked places by name. Such a mark has this before the name in place of a key, until its city is next planned. */
export const BY_NAME = 'name:';

export interface UserState {
  /** Those that differ from their defaults. */
  params: Partial<Params>;
  /** What views keep between starts, such as the last sweep and pinned results. */
  kept: Record<string, unknown>;
  /** In the order in which they were made. */
  marks: Mark[];
}

const withoutEmpty = <Values extends object>(values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value != null)) as Values;

export const operationSchema = z.discriminatedUnion('do', [
  /** Null gives a parameter back its default. */
  z.object({
    do: z.literal('set'),
    values: z
      .record(z.string(), z.unknown())
      .refine((values) => paramsSchema.safeParse(withoutEmpty(values)).success, 'must be parameters'),
  }),
  z.object({ do: z.literal('stopTag'), tag: z.string().trim().toLowerCase().min(1), stopped: z.boolean() }),
  /** With `field`, only that field of what is kept changes. No value removes it. */
  z.object({
    do: z.literal('keep'),
    name: z.string(),
    field: z.string().optional(),
    value: z.unknown().optional(),
  }),
  mark.extend({ do: z.literal('mark') }),
  /** Without `kind`, of every kind; without `places`, of every place. */
  z.object({
    do: z.literal('unmark'),
    city: z.string(),
    kind: markKind.optional(),
    places: z.array(z.string()).optional(),
  }),
  z.object({ do: z.literal('rekey'), city: z.string(), place: z.string(), key: z.string() }),
]);
export type Operation = z.infer<typeof operationSchema>;

/** A tag leaves the list of the opposite edit if it is there, and else joins its own. */
function withStopTag(params: Partial<Params>, tag: string, stopped: boolean): Partial<Params> {
  const [own, opposite] = stopped ? (['stopTags', 'keepTags'] as const) : (['keepTags', 'stopTags'] as const);
  const undone = parseTags(params[opposite] ?? '');
  return undone.includes(tag)
    ? { ...params, [opposite]: formatTags(undone.filter((other) => other !== tag)) }
    : { ...params, [own]: formatTags([...new Set([...parseTags(params[own] ?? ''), tag])]) };
}

/** A day has one start, and a place is pinned or dropped but not both. */
export function withMark(marks: Mark[], { city, kind, place, name }: Mark): Mark[] {
  if (marks.some((old) => old.city === city && old.kind === kind && old.place === place)) return marks;
  const rival = { start: 'start', done: 'done', pinned: 'dropped', dropped: 'pinned' }[kind];
  const yields = (old: Mark): boolean =>
    old.city === city && old.kind === rival && (kind === 'start' || old.place === place);
  return [...marks.filter((old) => !yields(old)), { city, kind, place, name }];
}

/** A default is worth keeping only where a corpus may open with another value. */
const worthKeeping = (params: Partial<Params>): Partial<Params> => ({
  ...changedParams(params),
  ...Object.fromEntries(Object.entries(params).filter(([name]) => name in CHECK_IN_PARAMS)),
});

/** The parts that it leaves alone stay the same objects. */
export function applyOperation(state: UserState, operation: Operation): UserState {
  const { params, kept, marks } = state;
  switch (operation.do) {
    case 'set':
      return { ...state, params: worthKeeping(withoutEmpty({ ...params, ...operation.values })) };
    case 'stopTag':
      return { ...state, params: worthKeeping(withStopTag(params, operation.tag, operation.stopped)) };
    case 'keep': {
      const { name, field, value } = operation;
      const whole = field === undefined ? value : withoutEmpty({ ...(kept[name] as object), [field]: value });
      return { ...state, kept: withoutEmpty({ ...kept, [name]: whole }) };
    }
    case 'mark':
      return { ...state, marks: withMark(marks, operation) };
    case 'unmark': {
      const { city, kind, places } = operation;
      const goes = (old: Mark): boolean =>
        old.city === city && old.kind === (kind ?? old.kind) && (places?.includes(old.place) ?? true);
      return { ...state, marks: marks.filter((old) => !goes(old)) };
    }
    case 'rekey': {
      const { city, place, key } = operation;
      return {
        ...state,
        marks: marks.map((old) => (old.city === city && old.place === place ? { ...old, place: key } : old)),
      };
    }
  }
}
