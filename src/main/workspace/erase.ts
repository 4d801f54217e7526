// What is removed from a workspace must also leave all that was made from it, since the file may be shared.
import { unescape } from 'node:querystring';
import { listAllCities } from './cities.ts';
import { watchWork } from './erase-work.ts';
import { IMAGE_FILES } from './image-files.ts';
import { keepImportedQueries } from './imported-runs.ts';
import { deleteVectors } from './imported-vectors.ts';
import { renumberTwins } from './photo-identity.ts';
import { forgetSharesOfDeleted } from './shared-rows.ts';
import { listSpots } from './spots.ts';
import { clearStageResults } from './stage-results.ts';
import { forgetNamed, forgetReached } from './user-state.ts';
import { watch } from './watch.ts';
import type { Workspace } from './workspace.ts';
import type { Named } from '../../shared/names.ts';

/** A query's id has its cities and then its user, each percent-encoded, between slashes. */
function eraseFromRankings(workspace: Workspace, cities: Set<string>, users: Set<string>): void {
  keepImportedQueries(workspace, (query) => {
    const parts = query.split('/').map((part) => unescape(part));
    return !users.has(parts.pop()!) && !parts.some((part) => cities.has(part));
  });
}

/** The reports of the remaining imports no longer name the cities that are gone. */
function eraseFromReports(workspace: Workspace, names: Set<string>): void {
  workspace
    .prepare(
      `UPDATE imports SET summary = json_set(summary, '$.cities', json((
         SELECT json_group_array(json(city.value)) FROM json_each(summary, '$.cities') city
         WHERE city.value ->> 'name' NOT IN (SELECT value FROM json_each(?)))))
       WHERE summary IS NOT NULL`,
    )
    .run(JSON.stringify([...names]));
}

/** All that the removed cities or spots were called. Such a name may be a remaining one's key, and then is left out. */
function namesGone(before: Named[], after: Named[]): Set<string> {
  const kept = new Set(after.map(({ key }) => key));
  return new Set(
    before
      .filter(({ key }) => !kept.has(key))
      .flatMap(({ key, name, formerNames }) => [key, name, ...formerNames.split('\n').filter(Boolean)]),
  ).difference(kept);
}

/**
 * Runs a removal, and then deletes what rested on the rows that it took. Says which of the user's work went too.
 * If the removal takes one import back, `undone` names it.
 */
export function erasing(workspace: Workspace, remove: () => void, undone?: number): string[] {
  const watchRows = (select: string): (() => Set<string>) =>
    watch(() => workspace.prepare(select).pluck().all() as string[]);
  const named = (): Named[] => [...listAllCities(workspace), ...listSpots(workspace)];
  const [cities, citiesAndSpots] = [listAllCities(workspace), named()];
  const gonePhotos = watchRows(
    `SELECT photo FROM imported_vectors WHERE photo IN (SELECT source_id FROM spot_photos)
       OR EXISTS (SELECT 1 FROM photos WHERE source_id = photo)`,
  );
  const hasRankings = workspace.prepare('SELECT 1 FROM imported_rankings').get() !== undefined;
  const goneUsers = hasRankings && watchRows('SELECT DISTINCT user FROM photos');
  const eraseWork = watchWork(workspace, undone);
  remove();
  renumberTwins(workspace);
  forgetSharesOfDeleted(workspace);
  const goneCities = namesGone(cities, listAllCities(workspace));
  workspace.exec(`DELETE FROM images WHERE file NOT IN (${IMAGE_FILES})`);
  deleteVectors(workspace, gonePhotos());
  if (goneUsers) eraseFromRankings(workspace, goneCities, goneUsers());
  eraseFromReports(workspace, goneCities);
  forgetNamed(workspace, namesGone(citiesAndSpots, named()));
  forgetReached(workspace);
  clearStageResults(workspace);
  return eraseWork();
}
