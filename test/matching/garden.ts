// A small spot of three attractions, whose pictures and texts each give a noisy hint.
import { drawnPicture } from '../../src/main/engine/corpus/vision/drawn.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { addVectors } from '../../src/main/workspace/imported-vectors.ts';
import { addToSpot } from '../../src/main/workspace/write-spot.ts';

export const NAMES = ['太和殿', 'Moon Bridge', '<b>Pagoda'];
const HINTS = ['屋顶很漂亮', 'arch over water', 'seven storeys'];

/** Settings under which a network trains in a blink. */
export const quick = { featureSize: 16, lstmSize: 8, embeddingSize: 8, epochs: 4 };

/** With `pictures`, photos have drawn images; without, imported vectors. */
export function addGarden(workspace, { spot = 'Garden', each = 20, pictures = false, extra = [] } = {}) {
  const random = new Random(1);
  const file = (label, view) => (pictures ? drawnPicture({ scene: NAMES[label], view }) : undefined);
  const albumPhotos = Array.from({ length: 3 * each }, (_, at) => ({
    attraction: NAMES[at % 3],
    sourceId: `a${at}`,
    author: `author ${at >> 1}`,
    file: file(at % 3, at),
    text: `${NAMES[at % 3]} ${HINTS[random.next() < 0.7 ? at % 3 : random.below(3)]}`,
  }));
  const texts = [...NAMES.map((name, label) => `${name} ${HINTS[label]}`), 'lunch'];
  const photos = texts.map((text, at) => ({
    sourceId: `t${at}`,
    text,
    textOffset: 0,
    file: at < 3 ? file(at, 99) : undefined,
  }));
  const travelogues = [{ title: 'A walk', text: 'A walk.', photos }];
  addToSpot(
    workspace,
    { spot, label: 'test' },
    { attractions: [], albumPhotos: [...albumPhotos, ...extra], travelogues },
  );
  if (pictures) return;
  const ids = [...albumPhotos, ...extra.filter(({ sourceId }) => sourceId !== 'unseen')].map(
    ({ sourceId }) => sourceId,
  );
  const values = new Float32Array(3 * ids.length).map(
    (_, at) => Number(at % 3 === Math.floor(at / 3) % 3) + 0.6 * random.normal(),
  );
  addVectors(workspace, { name: 'vectors.csv', width: 3, ids, values });
}
