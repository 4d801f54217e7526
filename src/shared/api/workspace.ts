import { z } from 'zod';
import { paramsSchema, type Params } from '../parameters/index.ts';
import { change, query } from './call.ts';
import type { Named } from '../names.ts';

export interface WorkspaceInfo {
  file: string;
  name: string;
  synthetic: boolean;
  cities: { key: string; name: string; photos: number }[];
  spots: { key: string; name: string }[];
  /** Changes with the cities' photos and the scenic spots. */
  revision: string;
  /** As the window last had them. */
  params: Params;
  /** What views keep between starts, such as the last sweep and pinned results. */
  kept: Record<string, unknown>;
  recent: string[];
  /** Why the workspace that was open last could not be opened again. */
  notice?: string;
}

export interface FolderListing {
  folder: string;
  parent: string;
  entries: { name: string; path: string; isFolder: boolean }[];
}

const file = z.object({ file: z.string().min(1) });

export const workspaceCalls = {
  'workspace.info': query(z.object({})).returns<WorkspaceInfo>(),
  /** For the command line to look names up in. */
  'workspace.names': query(z.object({})).returns<{ cities: Named[]; spots: Named[] }>(),
  'workspace.create': change(file).returns<null>(),
  'workspace.open': change(file).returns<null>(),
  'workspace.openDemo': change(z.object({})).returns<null>(),
  'workspace.remember': query(
    z.object({ params: paramsSchema, kept: z.record(z.string(), z.unknown()) }),
  ).returns<null>(),
  'workspace.browse': query(z.object({ folder: z.string().optional() })).returns<FolderListing>(),
};
