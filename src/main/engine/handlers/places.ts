import { resolve } from 'node:path';
import type { placesCalls } from '../../../shared/api/places.ts';
import { UserError } from '../../../shared/errors.ts';
import { readSetting, writeSetting } from '../../workspace/settings.ts';
import type { Handlers } from '../job.ts';
import { describeStreetMap, readRange } from '../places/street-map.ts';

export const handlers: Handlers<typeof placesCalls> = {
  'places.streetMap'(_input, { workspace }) {
    const file = readSetting<string | null>(workspace, 'streetMap');
    return file ? describeStreetMap(file) : null;
  },

  async 'places.chooseStreetMap'({ file }, { workspace }) {
    writeSetting(workspace, 'streetMap', file && (await describeStreetMap(resolve(file))).file);
    return null;
  },

  async 'places.streetMapBytes'({ offset, length }, { workspace }) {
    const file = readSetting<string | null>(workspace, 'streetMap');
    if (!file) throw new UserError('No street map has been chosen.');
    return Buffer.from(await readRange(file, offset, length)).toString('base64');
  },
};
