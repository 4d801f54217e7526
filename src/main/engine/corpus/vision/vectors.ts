// Dense vectors for photos: an image model's, or those that the user imported.
import { UserError, onCommandLine, worded } from '../../../../shared/errors.ts';
import type { Bottleneck } from '../../../methods/vision/resnet-weights.ts';
import { floatsOf, listVectorParts, vectorReader } from '../../../workspace/imported-vectors.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import type { Context } from '../../core/stage.ts';
import { imageFeatures, type Viewer } from './features.ts';
import { imageModel, requireResnetWeights, resnet } from './model.ts';
import type { VectorStream } from '../../../methods/vision/mean-vectors.ts';

/** One row a photo, in the order asked for. */
export interface Vectors {
  width: number;
  values: Float32Array;
  /** 0 for a photo that has no vector, whose row is all zeros. */
  found: Uint8Array;
}

/** Each readable file's index and pooled features, from ResNet-50 or the workspace's own model. */
export async function* eachImageVector(
  viewer: Viewer,
  files: string[],
): AsyncGenerator<[number, Float32Array]> {
  const model = imageModel(viewer.workspace);
  for await (const [index, value] of imageFeatures(viewer, { kind: 'vector', model }, files))
    if (value) yield [index, floatsOf(value)];
}

/** Several parts are of different scales, so their columns are standardised. One part stays as it was given. */
export function* eachImportedVector(
  workspace: Workspace,
  photoIds: string[],
): Generator<[number, Float32Array]> {
  const parts = listVectorParts(workspace);
  if (parts.length === 0)
    throw new UserError(
      worded`No vectors have been imported. Add them in the Photos view${onCommandLine(', or with "cicerone photos vectors FILE"')}.`,
    );
  const read = vectorReader(workspace);
  const mean = parts.flatMap(({ moments }) => moments.mean);
  const deviation = parts.flatMap(({ moments }) => moments.deviation);
  for (const [index, id] of photoIds.entries()) {
    const pieces = parts.map((part) => read(part, id));
    if (!pieces.every((piece) => piece !== undefined)) continue;
    if (pieces.length === 1) yield [index, pieces[0]];
    else {
      const joined = floatsOf(Buffer.concat(pieces.map((piece) => new Uint8Array(piece.buffer))));
      yield [index, joined.map((value, column) => (value - mean[column]) / (deviation[column] || 1))];
    }
  }
}

async function collect(count: number, stream: VectorStream): Promise<Vectors> {
  const vectors = { width: 0, values: new Float32Array(), found: new Uint8Array(count) };
  for await (const [index, vector] of stream) {
    if (vectors.width === 0)
      Object.assign(vectors, { width: vector.length, values: new Float32Array(count * vector.length) });
    vectors.values.set(vector, index * vectors.width);
    vectors.found[index] = 1;
  }
  return vectors;
}

export const imageVectors = (viewer: Viewer, files: string[]): Promise<Vectors> =>
  collect(files.length, eachImageVector(viewer, files));

export const importedVectors = (workspace: Workspace, photoIds: string[]): Promise<Vectors> =>
  collect(photoIds.length, eachImportedVector(workspace, photoIds));

/** What enters ResNet-50's last residual block: for each readable file, [7][7][2048] values. */
export async function lastBlockInputs(
  viewer: Viewer,
  files: string[],
): Promise<(Float16Array | undefined)[]> {
  const inputs = [];
  for await (const [, value] of imageFeatures(viewer, { kind: 'lastBlockInput', model: resnet() }, files))
    inputs.push(value && new Float16Array(new Uint8Array(value).buffer));
  return inputs;
}

export const lastBlockWeights = (context: Context): Promise<Bottleneck> =>
  context.work('vision', 'lastBlock', requireResnetWeights());
