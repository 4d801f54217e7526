// What the traveller has asked for and marked. The workspace keeps it, so ticks survive a restart.
import { useEffect } from 'react';
import type { TripPlan, TripRequest } from '../../shared/api/trip.ts';
import { useCity } from '../components/CitySelect.tsx';
import { useCall, useWorkspace, type Answer } from '../engine/hooks.ts';
import { useChoice } from '../state/navigation.ts';
import type { Place } from '../../shared/place.ts';
import { BY_NAME, type Mark, type MarkKind } from '../../shared/user-state.ts';
import { useParams } from '../state/params.ts';
import { operate, useUserState } from '../state/user-state.ts';

export type Wishes = Omit<TripRequest, 'city' | MarkKind>;

const NO_WISHES: Wishes = { interests: [], hours: 4, pace: 'walk', ranker: 'kindred' };

export interface Trip {
  /** With the marks that are stored. */
  request: TripRequest & { city: string };
  plan: Answer<TripPlan>;
  /** The city's, with those still being stored. */
  marks: Mark[];
  isStoring: boolean;
  chooseCity(city: string): void;
  wish(changes: Partial<Wishes>): void;
  isMarked(place: Place, kind: MarkKind): boolean;
  mark(place: Place, kind: MarkKind, on: boolean): void;
  /** Of every kind, or of every place, unless told which. */
  unmark(which: { kind?: MarkKind; places?: string[] }): void;
  startOver(): void;
  /** Brings back the marks that starting over removed, until another is made. */
  undoStartOver?(): void;
}

export function useTrip(): Trip {
  const [current, setCurrent] = useCity();
  const [kept, keepCity] = useChoice('trip.city', '', { keep: true });
  const city = useWorkspace().cities.some(({ key }) => key === kept) ? kept : current;
  const [wishes] = useChoice<Partial<Wishes>>('trip.wishes', {}, { keep: true });
  // Not kept: a workspace may be shared, and must neither tell of this folder nor name one to be read.
  const [folder, setFolder] = useChoice<string | undefined>('trip.folder', undefined);
  const inCity = (all: Mark[]): Mark[] => all.filter((each) => each.city === city);
  const stored = inCity(useUserState((copies) => copies.stored.marks));
  const marks = inCity(useUserState((copies) => copies.shown.marks));
  const keysOf = (kind: MarkKind): string[] =>
    stored.filter((each) => each.kind === kind).map(({ place }) => place);
  const request = {
    city,
    ...NO_WISHES,
    ...wishes,
    folder,
    start: keysOf('start').at(0),
    done: keysOf('done'),
    pinned: keysOf('pinned'),
    dropped: keysOf('dropped'),
  };
  const params = useParams();
  const plan = useCall('trip.plan', city ? { ...request, params } : null);
  const located = plan.data?.cityKey === city ? plan.data.located : undefined;
  useEffect(() => {
    for (const [place, key] of Object.entries(located ?? {}))
      if (place.startsWith(BY_NAME)) operate({ do: 'rekey', city, place, key });
  }, [city, located]);

  // A mark made under other parameters has the key that its place had then.
  const marksOn = ({ key }: Place): Mark[] =>
    marks.filter(({ place }) => place === key || located?.[place] === key);
  const unmark: Trip['unmark'] = (which) => operate({ do: 'unmark', city, ...which });
  const [cleared, setCleared] = useChoice<Mark[]>(`trip.cleared ${city}`, []);
  function undoStartOver(): void {
    for (const mark of cleared) operate({ do: 'mark', ...mark });
    setCleared([]);
  }
  return {
    request,
    plan,
    marks,
    isStoring: useUserState(({ sent }) => sent.some((each) => each.do === 'mark')),
    chooseCity(key) {
      setCurrent(key);
      keepCity(key);
    },
    wish(changes) {
      for (const [field, value] of Object.entries(changes)) {
        if (field === 'folder') setFolder(changes.folder);
        else operate({ do: 'keep', name: 'trip.wishes', field, value });
      }
    },
    isMarked: (place, kind) => marksOn(place).some((each) => each.kind === kind),
    mark(place, kind, on) {
      const places = marksOn(place).map((each) => each.place);
      if (!on) return unmark({ kind, places });
      if (kept !== city) keepCity(city);
      setCleared([]);
      operate({ do: 'mark', city, kind, place: places[0] ?? place.key, name: place.name });
    },
    unmark,
    startOver() {
      setCleared(marks);
      unmark({});
    },
    undoStartOver: cleared.length > 0 && marks.length === 0 ? undoStartOver : undefined,
  };
}
