import { drawnPicture } from '../../src/main/engine/corpus/vision/drawn.ts';
import { addToSpot } from '../../src/main/workspace/write-spot.ts';
import { openEngine } from '../support/engine.ts';

/** A spot with two albums of twelve drawn pictures, the first four of each taken in winter. */
export function parkEngine() {
  const engine = openEngine();
  const albumPhotos = ['Old Mill', 'Stone Gate'].flatMap((attraction) =>
    Array.from({ length: 12 }, (_, view) => ({
      attraction,
      sourceId: `${attraction} ${view}`,
      file: drawnPicture({ scene: attraction, view }),
      text: `${attraction} from side ${view % 3}`,
      author: `author ${view}`,
      level: 1 + ((5 * view) % 7),
      time: Date.UTC(2020, view < 4 ? 0 : 6, 5) / 1000,
    })),
  );
  addToSpot(
    engine.workspace,
    { spot: 'Park', label: 'albums' },
    { attractions: [], albumPhotos, travelogues: [] },
  );
  return engine;
}
