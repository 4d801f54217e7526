// Stops with times, as routes and trips both have them, and how they are put in words.
import { z } from 'zod';

export const PACES = { walk: 'On foot', drive: 'By car' } as const;
export type Pace = keyof typeof PACES;
export const paceSchema = z.enum(['walk', 'drive'], { error: 'must be walk or drive' }).default('walk');

const HOURS_ERROR = { error: 'must be from 0.25 to 24' };
export const hoursSchema = z.number(HOURS_ERROR).min(0.25, HOURS_ERROR).max(24, HOURS_ERROR);

/** A day is planned this far ahead. */
export const MOST_STOPS = 30;

export interface Leg {
  metres: number;
  minutes: number;
  /** With a car, short legs are still walked. */
  pace: Pace;
}

/** Times are minutes from setting out. */
export interface Timed {
  /** The way here. */
  leg: Leg | null;
  arrival: number;
  departure: number;
}

export const totalMinutes = (stops: Timed[]): number => stops.at(-1)?.departure ?? 0;
export const totalMetres = (stops: Timed[]): number =>
  stops.reduce((sum, { leg }) => sum + (leg?.metres ?? 0), 0);

export function formatMinutes(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), Math.round(minutes % 60)];
  return [hours > 0 && `${hours} h`, (rest > 0 || hours === 0) && `${rest} min`].filter(Boolean).join(' ');
}

export const formatMetres = (metres: number): string =>
  metres < 995 ? `${Math.round(metres / 10) * 10} m` : `${(metres / 1000).toFixed(1)} km`;

export const describeLeg = ({ metres, minutes, pace }: Leg): string =>
  `${formatMinutes(minutes)} ${pace}, about ${formatMetres(metres)}`;

export const describeTotals = (stops: Timed[]): string =>
  [
    `${stops.length} ${stops.length === 1 ? 'stop' : 'stops'}`,
    formatMinutes(totalMinutes(stops)),
    formatMetres(totalMetres(stops)),
  ].join(' · ');

/** "Typical stay 35 min · 1 h 10 min in". */
export function describeStay({
  arrival,
  departure,
  typicalStay,
}: Timed & { typicalStay: number | null }): string {
  const stay = `${typicalStay === null ? 'Allow' : 'Typical stay'} ${formatMinutes(departure - arrival)}`;
  return arrival > 0 ? `${stay} · reached after ${formatMinutes(arrival)}` : stay;
}
