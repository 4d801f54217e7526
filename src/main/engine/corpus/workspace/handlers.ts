import { existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, parse, resolve } from 'node:path';
import type { workspaceCalls } from '../../../../shared/api/workspace.ts';
import { UserError } from '../../../../shared/errors.ts';
import { paramsSchema } from '../../../../shared/parameters/index.ts';
import { listCities, listCityEntries, listAllCities } from '../../../workspace/cities.ts';
import { firstNotChosen } from '../../../workspace/images.ts';
import { isSynthetic } from '../../../workspace/settings.ts';
import { listSpots } from '../../../workspace/spots.ts';
import { demoFile } from '../demo/demo-file.ts';
import type { Handlers, Host } from '../../core/job.ts';
import { recentWorkspaces, rememberWorkspace } from './recent.ts';
import { readUserState, storeOperation, takeInIfPossible } from '../../../workspace/user-state.ts';
import type { UserState } from '../../../../shared/user-state.ts';
import { shellsOn } from '../../../../shared/shell-words.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import { holdsCheckIns } from '../../../workspace/check-ins.ts';

function switchTo(engine: Host, file: string, create = false): null {
  engine.open(file, { create });
  rememberWorkspace(engine.workspace.name);
  return null;
}

function currentState(workspace: Workspace): UserState {
  takeInIfPossible(workspace);
  const state = readUserState(workspace);
  return paramsSchema.safeParse(state.params).success ? state : { ...state, params: {} };
}

export const handlers: Handlers<typeof workspaceCalls> = {
  'workspace.info': (_input, { workspace, engine }) => ({
    file: workspace.name,
    name: parse(workspace.name).name,
    synthetic: isSynthetic(workspace),
    checkIns: holdsCheckIns(workspace),
    cities: listCityEntries(workspace).filter(({ photos }) => photos > 0),
    spots: listSpots(workspace).map(({ key, name }) => ({ key, name })),
    revision: JSON.stringify([listCities(workspace), listSpots(workspace)]),
    state: currentState(workspace),
    recent: recentWorkspaces().filter((file) => file !== workspace.name && existsSync(file)),
    shells: shellsOn(process.platform),
    notice: engine.notice,
    unchosenImage: firstNotChosen(workspace),
  }),

  'workspace.names': (_input, { workspace }) => ({
    cities: listAllCities(workspace),
    spots: listSpots(workspace),
    checkIns: holdsCheckIns(workspace),
  }),

  'workspace.create'({ file }, { engine }) {
    if (existsSync(file)) throw new UserError(`${file} exists already. Open it, or choose another name.`);
    return switchTo(engine, file, true);
  },

  'workspace.open': ({ file }, { engine }) => switchTo(engine, file),

  'workspace.openDemo': async (_input, { engine }) => switchTo(engine, await demoFile()),

  'workspace.operate'(operation, { workspace, engine }) {
    storeOperation(workspace, operation);
    engine.onOperation(operation);
    return null;
  },

  'workspace.browse'(input) {
    const folder = resolve(input.folder ?? homedir());
    const entries = readdirSync(folder)
      .filter((name) => !name.startsWith('.'))
      .map((name) => ({ name, path: join(folder, name) }))
      .map((entry) => ({
        ...entry,
        isFolder: statSync(entry.path, { throwIfNoEntry: false })?.isDirectory() ?? false,
      }))
      .sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || a.name.localeCompare(b.name));
    return { folder, parent: dirname(folder), entries };
  },
};
