// A trip as a table, and as the command that plans it.
import type { TripPlan, TripRequest } from '../api/trip.ts';
import type { Table } from '../figure.ts';
import { describeLeg, describeTotals, formatMinutes, MOST_STOPS } from '../itinerary.ts';

const LIMITS: Record<TripPlan['limit'], string> = {
  stops: `a plan holds ${MOST_STOPS} stops at a time, and more follow when these are ticked off`,
  places: 'every place here is in the plan or dropped',
  reach: 'no other place is within reach at this pace',
};

/** What the traveller should know of how the stops fill their hours, if anything. */
export function timeRemark({ stops, spareMinutes, limit }: TripPlan): string | undefined {
  if (stops.length === 0 && limit === 'reach') return 'No place fits in that time. Allow more.';
  if (spareMinutes < 0) return `The stops that you chose run ${formatMinutes(-spareMinutes)} over your time.`;
  return spareMinutes >= 45 || stops.length === 0
    ? `${formatMinutes(spareMinutes)} to spare: ${LIMITS[limit]}.`
    : undefined;
}

/** "Added: Zoo. Removed: Pier, Old Mill." Empty where both plans have the same places. */
export function describeChange(before: TripPlan, after: TripPlan): string {
  const onlyIn = (one: TripPlan, other: TripPlan, label: string): string[] => {
    const own = one.stops.filter(({ key }) => other.stops.every((stop) => stop.key !== key));
    return own.length > 0 ? [`${label}: ${own.map(({ name }) => name).join(', ')}.`] : [];
  };
  return [...onlyIn(after, before, 'Added'), ...onlyIn(before, after, 'Removed')].join(' ');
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
