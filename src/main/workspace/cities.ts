import { UserError } from '../../shared/errors.ts';
import type { Workspace } from './workspace.ts';

export interface City {
  id: number;
  name: string;
  photos: number;
  /** Changes whenever the city's photos do. */
  revision: string;
}

export function listCities(workspace: Workspace): City[] {
  return workspace.prepare('SELECT id, name, photos, revision FROM cities ORDER BY name').all() as City[];
}

export function findCity(cities: City[], name: string): City {
  const city =
    cities.find((each) => each.name === name) ??
    cities.find((each) => each.name.toLowerCase() === name.toLowerCase());
  if (city) return city;
  const known = cities.map((each) => each.name).join(', ');
  throw new UserError(
    `There is no city "${name}". ${known ? `The cities are: ${known}.` : 'Import some photos first.'}`,
  );
}
