import { z } from 'zod';
import { query, operation, change } from './call.ts';
import type { Named } from '../names.ts';
import type { Shell } from '../shell-words.ts';
import { operationSchema, type UserState } from '../user-state.ts';

export interface WorkspaceInfo {
  file: string;
  name: string;
  synthetic: boolean;
  /** Its corpus is one of check-ins, not of photos. */
  checkIns: boolean;
  cities: { key: string; name: string; photos: number }[];
  spots: { key: string; name: string }[];
  /** Changes with the cities' photos and the scenic spots. */
  revision: string;
  state: UserState;
  recent: string[];
  /** Those of the engine's computer, which copied commands are for. */
  shells: Shell[];
  /** Why the workspace that was open last could not be opened again. */
  notice?: string;
  /** An image that was wanted and left unread, since this user has not chosen its folder. */
  unchosenImage?: string;
}

export interface FolderListing {
  folder: string;
  parent: string;
  entries: { name: string; path: string; isFolder: boolean }[];
}

const file = z.object({ file: z.string().min(1) });

export const workspaceCalls = {
  'workspace.info': query(z.object({})).returns<WorkspaceInfo>(),
  /** For the command line to look names up in, and to choose its thresholds by. */
  'workspace.names': query(z.object({})).returns<{ cities: Named[]; spots: Named[]; checkIns: boolean }>(),
  'workspace.create': change(file, { elsewhere: true }).returns<null>(),
  'workspace.open': change(file, { elsewhere: true }).returns<null>(),
  'workspace.openDemo': change(z.object({}), { elsewhere: true }).returns<null>(),
  /** Once it answers, the operation is stored and every window has been told. */
  'workspace.operate': operation(operationSchema).returns<null>(),
  'workspace.browse': query(z.object({ folder: z.string().optional() }), {
    elsewhere: true,
  }).returns<FolderListing>(),
};
