import { UserError } from '../../../shared/errors.ts';
import { revisionOf, type City } from '../../workspace/cities.ts';
import { openWorkspace, type Workspace } from '../../workspace/workspace.ts';

/** How a kernel is told of a city. */
export interface CityInFile {
  file: string;
  city: Pick<City, 'id' | 'name' | 'revision'>;
}

/** Another process may have changed the city since it was listed. What is read must then not be cached under the old revision. */
export function readUnchanged<Value>(
  { file, city }: CityInFile,
  read: (workspace: Workspace, city: number) => Value,
): Value {
  const workspace = openWorkspace(file);
  try {
    workspace.exec('BEGIN');
    if (revisionOf(workspace, city.id) !== city.revision)
      throw new UserError(`The photos of ${city.name} have just changed. Try again.`);
    return read(workspace, city.id);
  } finally {
    workspace.close();
  }
}
