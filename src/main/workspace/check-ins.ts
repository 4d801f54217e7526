// Whether a corpus is one of check-ins. A log with a row for each photo is not, nor is any corpus of format 1.
import { listCities } from './cities.ts';
import { readSetting, writeSetting } from './settings.ts';
import type { Workspace } from './workspace.ts';

export const markCheckIns = (workspace: Workspace, areCheckIns: boolean): void =>
  writeSetting(workspace, 'checkIns', areCheckIns);

export function holdsCheckIns(workspace: Workspace): boolean {
  if (readSetting(workspace, 'checkIns') !== true) return false;
  const cities = listCities(workspace);
  return cities.length > 0 && cities.every(({ isVisitLog }) => isVisitLog);
}
