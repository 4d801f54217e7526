// Which image model a workspace uses, and where ResNet-50's files are.
import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, join } from 'node:path';
import { UserError, onCommandLine, worded } from '../../../../shared/errors.ts';
import { readSetting } from '../../../workspace/settings.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import type { Context } from '../../core/stage.ts';
import { homeFolder } from '../../core/locations.ts';

export interface ImageModel {
  /** Its features are stored under this. */
  id: string;
  name: string;
  /** The ONNX file. */
  file: string;
}

/** Raise its number whenever the graph changes. */
const RESNET_ID = 'resnet-50.3';
export const RESNET_SHA256 = '9c6061af1f450bb0847e529fd742aa5066017be379c71bbf5546b198e5b13a1e';

// Read as ONNX Runtime loads. Set here, on the main thread, since a worker's process.env is only a copy.
process.env.ORT_DISABLE_TELEMETRY = '1';

const resnetFile = (name: string): string =>
  join(process.env.CICERONE_MODELS ?? homeFolder('models'), 'resnet-50', name);

export const resnetWeightsFile = (): string => resnetFile('model.safetensors');

export function resnet(): ImageModel {
  // The graph is built to suit the processor, and the folder may be copied to another.
  const processor = hash('sha1', cpus()[0]?.model ?? '').slice(0, 8);
  return { id: RESNET_ID, name: 'ResNet-50', file: resnetFile(`${RESNET_ID}-${processor}.onnx`) };
}

export function ownModel(workspace: Workspace): ImageModel | undefined {
  const own = readSetting<{ file: string; id: string } | null>(workspace, 'imageModel');
  return own ? { ...own, name: basename(own.file) } : undefined;
}

export const imageModel = (workspace: Workspace): ImageModel => ownModel(workspace) ?? resnet();

/** Whether photos that the workspace has not seen yet can be given vectors. */
export const hasImageModel = (workspace: Workspace): boolean =>
  existsSync(ownModel(workspace)?.file ?? resnetWeightsFile());

export function requireResnetWeights(): string {
  if (existsSync(resnetWeightsFile())) return resnetWeightsFile();
  throw new UserError(
    worded`ResNet-50 is not installed. Get it in the Photos view${onCommandLine(', or with "cicerone photos model --download" (102 MB) or "--from FOLDER"')}.`,
  );
}

/** Makes sure that the model's ONNX file is there: ResNet-50's is built from its weights on first use. */
export async function prepareModel(context: Context, model: ImageModel): Promise<void> {
  if (existsSync(model.file)) return;
  if (model.id !== RESNET_ID)
    throw new UserError(`The image model ${model.file} is gone. Choose it again, or go back to ResNet-50.`);
  await context.work('vision', 'buildResnet', { weights: requireResnetWeights(), file: model.file });
}
