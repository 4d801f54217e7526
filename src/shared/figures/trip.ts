// A trip as a table, and as the command that plans it.
import type { TripPlan, TripRequest } from '../api/trip.ts';
import type { Table } from '../figure.ts';
import { describeLeg, describeTotals, formatMinutes } from '../itinerary.ts';

/** What the traveller should know of how the stops fill their hours, if anything. */
export function timeRemark({ stops, spareMinutes }: TripPlan): string | undefined {
  if (stops.length === 0) return 'No place fits in that time. Allow more.';
  if (spareMinutes < 0) return `The stops that you chose run ${formatMinutes(-spareMinutes)} over your time.`;
  return spareMinutes >= 45
    ? `${formatMinutes(spareMinutes)} to spare: no other place is within reach at this pace.`
    : undefined;
}

export function tripTable(plan: TripPlan): Table {
  const { city, occasion, stops, evidence } = plan;
  return {
    title: `${city} · ${occasion}: ${describeTotals(stops)}`,
    columns: ['Stop', 'Place', 'Way there', 'Stay', 'Why'],
    rows: stops.map(({ name, done, pinned, leg, arrival, departure, typicalStay, reasons }, at) => [
      at + 1,
      name + (done ? ' (done)' : pinned ? ' (pinned)' : ''),
      leg && describeLeg(leg),
      formatMinutes(departure - arrival) + (typicalStay === null ? ' (assumed)' : ''),
      reasons[0],
    ]),
    notes: [timeRemark(plan) ?? [], evidence.map(({ about, text }) => `${about}: ${text}`)].flat(),
  };
}

export function tripWords({
  interests,
  done,
  pinned,
  dropped,
  folder,
  pace,
  ranker,
  ...rest
}: TripRequest): string[] {
  const options = {
    ...rest,
    interests: interests.join(),
    photos: folder,
    pace: pace === 'drive' && pace,
    ranker: ranker !== 'kindred' && ranker,
    done,
    pin: pinned,
    drop: dropped,
  };
  return [
    'trip',
    ...Object.entries(options).flatMap(([name, values]) =>
      [values].flat().flatMap((value) => (value ? [`--${name}`, `${value}`] : [])),
    ),
  ];
}
