// Installing ResNet-50, and choosing another image model. Only `installResnet` uses the network.
import { resolve } from 'node:path';
import { download } from '../../../import/download.ts';
import { reviseVision } from '../../../workspace/images.ts';
import { writeSetting } from '../../../workspace/settings.ts';
import type { Job } from '../../core/job.ts';
import { prepareModel, resnet, RESNET_SHA256, resnetWeightsFile } from './model.ts';

/** Some mirrors serve only the main branch. The hash is checked either way. */
const REVISIONS = ['34c2154c194f829b11125337b98c8f5f9965ff19', 'main'];

/** From Hugging Face, unless a folder or file is given. */
export async function installResnet(job: Job, from?: string): Promise<void> {
  const file = resnetWeightsFile();
  if (from) await job.work('vision', 'copyResnet', { from: resolve(from), file });
  else {
    await download({
      urls: REVISIONS.map(
        (revision) =>
          `${process.env.HF_ENDPOINT ?? 'https://huggingface.co'}/microsoft/resnet-50/resolve/${revision}/model.safetensors`,
      ),
      file,
      hash: { sha256: RESNET_SHA256 },
      signal: job.signal,
      onProgress: (bytes, total) => job.progress('Downloading ResNet-50', total && bytes / total),
    });
  }
  job.progress('Preparing ResNet-50');
  await prepareModel(job, resnet());
}

/** An ONNX file, which is tried on a picture first; or null for ResNet-50. */
export async function chooseModel(job: Job, path: string | null): Promise<void> {
  job.progress('Trying the model');
  const file = path && resolve(path);
  const own = file ? { file, id: await job.work('vision', 'tryModel', file) } : null;
  job.workspace.transaction(() => {
    writeSetting(job.workspace, 'imageModel', own);
    reviseVision(job.workspace);
  })();
}
