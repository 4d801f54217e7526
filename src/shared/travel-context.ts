// CrowdTravel's context: with whom, in which season, by day or in the evening.
import { z } from 'zod';
import { UserError } from './errors.ts';

export const COMPANIONS = {
  alone: 'Alone',
  partner: 'With a partner',
  friends: 'With friends',
  children: 'With children',
  elderly: 'With the elderly',
  family: 'With family',
} as const;
export const SEASONS = { spring: 'Spring', summer: 'Summer', autumn: 'Autumn', winter: 'Winter' } as const;
export const DAYTIMES = { day: 'Daytime', evening: 'Evening' } as const;
export const MONTHS = Array.from({ length: 12 }, (_, month) =>
  new Date(2000, month).toLocaleString('en', { month: 'long' }),
);

export type Companions = keyof typeof COMPANIONS;
export type Season = keyof typeof SEASONS;
export type Daytime = keyof typeof DAYTIMES;

/** What is known of a trajectory or a photo. */
export interface TravelContext {
  companions?: Companions;
  season?: Season;
  daytime?: Daytime;
}
export type Facet = keyof TravelContext;

function oneOf<Value extends string>(options: Record<Value, string>): z.ZodOptional<z.ZodType<Value, Value>> {
  const values = Object.keys(options) as [Value, ...Value[]];
  return z.enum(values, { error: `must be one of ${values.join(', ')}` }).optional();
}

/** What a user asks for. A month stands for its season. */
export const contextRequestSchema = z.strictObject({
  companions: oneOf(COMPANIONS),
  month: z
    .literal(
      MONTHS.map((_, index) => index + 1),
      { error: 'must be from 1 to 12' },
    )
    .optional(),
  season: oneOf(SEASONS),
  daytime: oneOf(DAYTIMES),
});
export type ContextRequest = z.infer<typeof contextRequestSchema>;

/** Meteorological seasons: in the north, spring is March to May. */
export function seasonOf(month: number, southern: boolean): Season {
  return (Object.keys(SEASONS) as Season[])[Math.floor(((month + (southern ? 3 : 9)) % 12) / 3)];
}

export const monthAt = (seconds: number): number => new Date(seconds * 1000).getUTCMonth() + 1;

/** By the clock: evening is 18:00 to 05:00. Midnight sharp is a date with no time. */
export function daytimeAt(seconds: number | null): Daytime | undefined {
  if (!seconds || seconds % 86_400 === 0) return undefined;
  const hour = new Date(seconds * 1000).getUTCHours();
  return hour >= 5 && hour < 18 ? 'day' : 'evening';
}

export function resolveContext({ month, ...rest }: ContextRequest, southern: boolean): TravelContext {
  return month ? { ...rest, season: seasonOf(month, southern) } : rest;
}

/** "With the elderly · October · Daytime". */
export function describeContext(
  { companions, month, season, daytime }: ContextRequest,
  blank = 'Any context',
): string {
  const when = month ? MONTHS[month - 1] : season && SEASONS[season];
  const parts = [companions && COMPANIONS[companions], when, daytime && DAYTIMES[daytime]];
  return parts.filter(Boolean).join(' · ') || blank;
}

/** As the command line takes it: "elderly,october,day". */
export function contextText({ companions, month, season, daytime }: ContextRequest): string {
  return (
    [companions, month ? MONTHS[month - 1].toLowerCase() : season, daytime].filter(Boolean).join() || 'any'
  );
}

/** The inverse of `contextText`, in any order and letter case. A month may be a number or its first three letters. */
export function parseContext(text: string): ContextRequest {
  const request: Record<string, string | number> = {};
  for (const word of text.toLowerCase().split(/[\s,]+/)) {
    if (word === '' || word === 'any') continue;
    const month = MONTHS.findIndex(
      (name, at) => Number(word) === at + 1 || (word.length > 2 && name.toLowerCase().startsWith(word)),
    );
    const facets = Object.entries({ companions: COMPANIONS, season: SEASONS, daytime: DAYTIMES });
    const facet = month >= 0 ? 'month' : facets.find(([, options]) => Object.hasOwn(options, word))?.[0];
    if (!facet) {
      const known = facets.flatMap(([, options]) => Object.keys(options)).join(', ');
      throw new UserError(`"${word}" is not part of a context. Use a month, or ${known}.`);
    }
    if (facet in request) throw new UserError(`The context "${text}" gives its ${facet} twice.`);
    request[facet] = facet === 'month' ? month + 1 : word;
  }
  if (request.month && request.season)
    throw new UserError(`The context "${text}" needs a month or a season, not both.`);
  return request;
}
