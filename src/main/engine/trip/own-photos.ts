// The words of a traveller's own photos. They are read where they lie, and nothing of them is stored.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { UserError } from '../../../shared/errors.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import { foldTag } from '../../methods/city-photos.ts';
import type { Position } from '../../methods/math/geo.ts';
import { words } from '../../methods/text/words.ts';
import { stopList } from '../../methods/topics/stop-tags.ts';
import { listCities } from '../../workspace/cities.ts';
import { readTaggedPositions } from '../../workspace/photo-details.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { stage, type Stage } from '../core/stage.ts';
import { crowdTags } from '../../methods/trip/crowd-tags.ts';

export interface OwnPhotos {
  /** For each photo. */
  tags: string[][];
  /** How many had no words of their own, and took those of the crowd. */
  borrowed: number;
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
              readTaggedPositions(workspace),
              silent.map((photo) => photos[photo] as Position),
            ).map(useful)
          : [];
      silent.forEach((photo, at) => (own[photo] = lent[at]));
      return { tags: own, borrowed: lent.filter(({ length }) => length > 0).length };
    },
  });
}
