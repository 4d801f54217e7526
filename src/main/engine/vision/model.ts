// Which image model a workspace uses, and where ResNet-50's files are.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { UserError } from '../../../shared/errors.ts';
import { readSetting } from '../../workspace/settings.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { Context } from '../job.ts';
import { homeFolder } from '../locations.ts';

export interface ImageModel {
  /** Its features are stored under this. */
  id: string;
  name: string;
  /** The ONNX file. */
  file: string;
}

// Read as ONNX Runtime loads. Set here, on the main thread, since a worker's process.env is only a copy.
process.env.ORT_DISABLE_TELEMETRY = '1';

const resnetFile = (name: string): string =>
  join(process.env.CICERONE_MODELS ?? homeFolder('models'), 'resnet-50', name);

export const resnetWeightsFile = (): string => resnetFile('model.safetensors');

export const resnet = (): ImageModel => ({
  id: 'resnet-50',
  name: 'ResNet-50',
  file: resnetFile('float-1.onnx'),
});

export function ownModel(workspace: Workspace): ImageModel | undefined {
  const own = readSetting<{ file: string; hash: string } | null>(workspace, 'imageModel');
  return own ? { id: own.hash, name: basename(own.file), file: own.file } : undefined;
}

export const imageModel = (workspace: Workspace): ImageModel => ownModel(workspace) ?? resnet();

/** Whether photos that the workspace has not seen yet can be given vectors. */
export const hasImageModel = (workspace: Workspace): boolean =>
  existsSync(ownModel(workspace)?.file ?? resnetWeightsFile());

export function requireResnetWeights(): string {
  if (existsSync(resnetWeightsFile())) return resnetWeightsFile();
  throw new UserError(
    'ResNet-50 is not installed. Get it in the Photos view, or with "cicerone photos model --download" (102 MB) or "--from FOLDER".',
  );
}

/** Makes sure that the model's ONNX file is there: ResNet-50's is built from its weights on first use. */
export async function prepareModel(context: Context, model: ImageModel): Promise<void> {
  if (existsSync(model.file)) return;
  if (model.id !== resnet().id)
    throw new UserError(`The image model ${model.file} is gone. Choose it again, or go back to ResNet-50.`);
  await context.work('vision', 'buildResnet', { weights: requireResnetWeights(), file: model.file });
}
