// What is removed from a workspace must also leave all that was made from it, since the file may be shared.
import { unescape } from 'node:querystring';
import { listAllCities } from './cities.ts';
import { IMAGE_FILES } from './image-files.ts';
import { keepImportedQueries } from './imported-runs.ts';
import { deleteVectors } from './imported-vectors.ts';
import { renumberTwins } from './photo-identity.ts';
import { deleteRouteRuns } from './runs.ts';
import { forgetSharesOfDeleted } from './shared-rows.ts';
import { clearStageResults } from './stage-results.ts';
import { forgetCities, forgetReached, keepMarksOf } from './user-state.ts';
import type { Workspace } from './workspace.ts';

/** Call it before a removal. The function that it gives lists the values that the removal took away. */
function watch(workspace: Workspace, select: string): () => Set<string> {
  const read = (): Set<string> => new Set(workspace.prepare(select).pluck().all() as string[]);
  const before = read();
  return () => (before.size > 0 ? before.difference(read()) : before);
}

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

/** Runs a removal, and then deletes what rested on the rows that it took. Saved scores and votes are the user's, and stay. */
export function erasing(workspace: Workspace, remove: () => void): void {
  const cities = listAllCities(workspace);
  const gonePhotos = watch(
    workspace,
    `SELECT photo FROM imported_vectors WHERE photo IN (SELECT source_id FROM spot_photos)
       OR EXISTS (SELECT 1 FROM photos WHERE source_id = photo)`,
  );
  const hasRankings = workspace.prepare('SELECT 1 FROM imported_rankings').get() !== undefined;
  const goneUsers = hasRankings && watch(workspace, 'SELECT DISTINCT user FROM photos');
  remove();
  renumberTwins(workspace);
  forgetSharesOfDeleted(workspace);
  const kept = new Set(listAllCities(workspace).map(({ key }) => key));
  const goneCities = cities.filter(({ key }) => !kept.has(key));
  // A removed city's name may be a remaining city's key.
  const goneNames = new Set(
    goneCities.flatMap(({ key, name, formerNames }) => [
      key,
      name,
      ...formerNames.split('\n').filter(Boolean),
    ]),
  ).difference(kept);
  workspace.exec(`
    DELETE FROM images WHERE file NOT IN (${IMAGE_FILES});
    DELETE FROM poi_names WHERE city NOT IN (SELECT key FROM cities);`);
  keepMarksOf(workspace, kept);
  deleteVectors(workspace, gonePhotos());
  if (goneUsers) eraseFromRankings(workspace, goneNames, goneUsers());
  eraseFromReports(workspace, goneNames);
  deleteRouteRuns(workspace, goneNames);
  forgetCities(workspace, goneNames);
  forgetReached(workspace);
  clearStageResults(workspace);
}
