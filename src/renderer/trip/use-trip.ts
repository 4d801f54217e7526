// What the traveller has asked for and marked. The workspace keeps it, so ticks survive a restart.
import type { TripRequest } from '../../shared/api/trip.ts';
import { useCity } from '../components/CitySelect.tsx';
import { useWorkspace } from '../engine/hooks.ts';
import { useChoice } from '../state/navigation.ts';

export type Mark = 'done' | 'pinned' | 'dropped';
export type Wishes = Omit<TripRequest, 'city' | 'start' | Mark>;
type Marks = Pick<TripRequest, 'start' | Mark>;

const NO_WISHES: Wishes = { interests: [], hours: 4, pace: 'walk', ranker: 'kindred' };
const NO_MARKS: Marks = { done: [], pinned: [], dropped: [] };

export interface Trip {
  request: TripRequest & { city: string };
  isMarked: boolean;
  chooseCity(city: string): void;
  wish(changes: Partial<Wishes>): void;
  startAt(place?: string): void;
  mark(place: string, mark: Mark, on: boolean): void;
  /** Takes every mark off a place. */
  forget(place: string): void;
  clearMarks(): void;
}

const without = (list: string[], place: string): string[] => list.filter((other) => other !== place);

export function useTrip(): Trip {
  const [current, setCurrent] = useCity();
  const [kept, keepCity] = useChoice('trip.city', current, { keep: true });
  const city = useWorkspace().cities.some(({ key }) => key === kept) ? kept : current;
  const [wishes, setWishes] = useChoice('trip.wishes', NO_WISHES, { keep: true });
  const [marks, setMarks] = useChoice(`trip.marks.${city}`, NO_MARKS, { keep: true });
  function keepMarks(next: Marks): void {
    keepCity(city);
    setMarks(next);
  }
  return {
    request: { city, ...wishes, ...marks },
    isMarked: Boolean(marks.start) || [marks.done, marks.pinned, marks.dropped].flat().length > 0,
    chooseCity(name) {
      setCurrent(name);
      keepCity(name);
    },
    wish: (changes) => setWishes({ ...wishes, ...changes }),
    startAt: (start) => keepMarks({ ...marks, start }),
    mark(place, mark, on) {
      const others =
        mark === 'done'
          ? marks
          : { ...marks, pinned: without(marks.pinned, place), dropped: without(marks.dropped, place) };
      keepMarks({ ...others, [mark]: [...without(marks[mark], place), ...(on ? [place] : [])] });
    },
    forget(place) {
      const [done, pinned, dropped] = [marks.done, marks.pinned, marks.dropped].map((list) =>
        without(list, place),
      );
      keepMarks({ start: marks.start === place ? undefined : marks.start, done, pinned, dropped });
    },
    clearMarks: () => setMarks(NO_MARKS),
  };
}
