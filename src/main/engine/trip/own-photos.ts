// The words of a traveller's own photos. They are read where they lie, and nothing of them is stored.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import KDBush from 'kdbush';
import { UserError } from '../../../shared/errors.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import { foldTag } from '../../methods/city-photos.ts';
import type { Position } from '../../methods/math/geo.ts';
import { documentFrequencies } from '../../methods/text/tf-idf.ts';
import { words } from '../../methods/text/words.ts';
import { stopList } from '../../methods/topics/stop-tags.ts';
import { listCities } from '../../workspace/cities.ts';
import { readTaggedPositions } from '../../workspace/photo-details.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { stage, type Stage } from '../core/stage.ts';

export interface OwnPhotos {
  /** For each photo. */
  tags: string[][];
  /** How many had no words of their own, and took those of the crowd. */
  borrowed: number;
}

/** About 100 m. */
const NEAR_DEGREES = 0.001;
const TAGS_BORROWED = 12;

/** For each position, the tags that most people used around it. */
function crowdTags(workspace: Workspace, positions: Position[]): string[][] {
  const crowd = readTaggedPositions(workspace);
  const index = new KDBush(crowd.length);
  for (const { lon, lat } of crowd) index.add(lon, lat);
  index.finish();
  const known = new Map<string, string[]>();
  return positions.map(({ lat, lon }) => {
    const key = [lat, lon].map((degrees) => Math.round((2 * degrees) / NEAR_DEGREES)).join();
    if (!known.has(key)) {
      const byUser = Map.groupBy(index.within(lon, lat, NEAR_DEGREES), (photo) => crowd[photo].user);
      const users = documentFrequencies(
        [...byUser.values()].map((own) => own.flatMap((photo) => crowd[photo].tags.split('\t'))),
      );
      const shared = [...users].filter(([, count]) => count > 1).sort((a, b) => b[1] - a[1]);
      known.set(
        key,
        shared.slice(0, TAGS_BORROWED).map(([tag]) => tag),
      );
    }
    return known.get(key)!;
  });
}

export async function ownPhotosStage(
  workspace: Workspace,
  folder: string,
  params: Params,
): Promise<Stage<OwnPhotos>> {
  const path = resolve(folder);
  if (!existsSync(path)) throw new UserError(`There is no folder ${path}.`);
  const { filesAt } = await import('../../import/inputs.ts');
  const stamps = filesAt(path).map(({ name, size, modified }) => [name, size, modified]);
  return stage({
    name: 'ownPhotos',
    params,
    inputs: {},
    scope: [path, stamps, listCities(workspace).map(({ key, revision }) => [key, revision])],
    label: 'Reading your photos',
    async compute(_inputs, _params, { work }) {
      const photos = await work('trip', 'readOwnPhotos', path);
      if (photos.length === 0) throw new UserError(`${path} holds no readable photos.`);
      const isStopped = stopList('', '');
      const useful = (tags: string[]): string[] => tags.filter((tag) => !isStopped(tag));
      const own = photos.map(({ keywords, title = '' }) =>
        useful([...keywords.map(foldTag), ...words(title)]),
      );
      const silent = [...photos.keys()].filter(
        (photo) => own[photo].length === 0 && photos[photo].lat !== undefined,
      );
      const lent =
        silent.length > 0
          ? crowdTags(
              workspace,
              silent.map((photo) => photos[photo] as Position),
            ).map(useful)
          : [];
      silent.forEach((photo, at) => (own[photo] = lent[at]));
      return { tags: own, borrowed: lent.filter(({ length }) => length > 0).length };
    },
  });
}
