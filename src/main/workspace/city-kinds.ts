// A city's POIs are either mined from its photos or named by its visit logs. So that neither displaces the other,
// photos and visits never come to share a city.
import type { Workspace } from './workspace.ts';

type Kind = 'photos' | 'visits';

const IS_KIND: Record<Kind, string> = { photos: 'poi IS NULL', visits: 'poi IS NOT NULL' };

export const holds = (workspace: Workspace, city: number, kind: Kind): boolean =>
  workspace.prepare(`SELECT 1 FROM photos WHERE city = ? AND ${IS_KIND[kind]}`).get(city) !== undefined;

/** The kind that the import `batch` has brought to a city of the other kind. If it brought both, the fewer. */
function newcomers(workspace: Workspace, city: number, batch: number): Kind | undefined {
  if (!workspace.prepare('SELECT 1 FROM listed_pois WHERE city = ?').get(city)) return undefined;
  if (!holds(workspace, city, 'visits') || !holds(workspace, city, 'photos')) return undefined;
  return workspace
    .prepare(
      `SELECT iif(poi IS NULL, 'photos', 'visits') AS kind FROM photos WHERE city = @city
       GROUP BY kind HAVING min(import = @batch) ORDER BY count(*), kind`,
    )
    .pluck()
    .get({ city, batch }) as Kind | undefined;
}

/** Moves the newcomers of each of the cities to one of their own, such as "Paris (visits)". Gives a remark for each. */
export function keepKindsApart(
  workspace: Workspace,
  cities: number[],
  batch: number,
  cityId: (name: string) => number,
): string[] {
  return cities.flatMap((city) => {
    const kind = newcomers(workspace, city, batch);
    if (!kind) return [];
    const name = workspace.prepare('SELECT name FROM cities WHERE id = ?').pluck().get(city) as string;
    const apart = `${name} (${kind})`;
    const moves = [
      ...(kind === 'visits'
        ? [
            `listed_pois SET city = @to WHERE city = @city AND (import, list) IN (
               SELECT import, list FROM listed_pois WHERE id IN (SELECT poi FROM photos WHERE city = @city))`,
            'OR REPLACE homes SET city = @to WHERE city = @city AND import = @batch',
          ]
        : []),
      `photos SET city = @to WHERE city = @city AND ${IS_KIND[kind]}`,
    ];
    for (const move of moves) workspace.prepare(`UPDATE ${move}`).run({ city, batch, to: cityId(apart) });
    const source = kind === 'visits' ? 'are mined from photos' : 'are those of a visit log';
    return `the POIs of ${name} ${source}, so these ${kind} are in the city "${apart}"`;
  });
}
