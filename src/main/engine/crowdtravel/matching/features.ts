// The deep features f_v and f_t (Eq. 1 and 2), on which CrowdRank builds its scenic graph.
import type { Params } from '../../../../shared/parameters/index.ts';
import type { Spot } from '../../../workspace/spots.ts';
import type { Job } from '../../core/job.ts';
import { stage } from '../../core/stage.ts';
import { corpusStage } from './corpus.ts';
import { modelStage, readPhotos } from './model.ts';
import type { Pictured } from '../../corpus/vision/descriptor-choice.ts';

/** One row a photo, in the order asked for. */
export type DeepFeatures = Record<'visual' | 'text', { width: number; values: Float32Array }> & {
  source: string;
};

/** Trains the spot's CNN-RNN under these parameters first, unless that has been done. */
export async function deepFeatures(
  job: Job,
  params: Params,
  spot: Spot,
  photos: (Pictured & { text: string })[],
): Promise<DeepFeatures> {
  const corpus = await corpusStage(job, spot, params, 'model');
  return job.get(
    stage({
      name: 'deepFeatures',
      params,
      inputs: { model: modelStage({ corpus, params }) },
      scope: photos.map(({ sourceId, file, text }) => [sourceId, file, text]),
      async compute({ model }, _params, context) {
        const [visual, text] = (await readPhotos(context, model, photos)).readings.map(({ features }) => {
          const width = features[0]?.length ?? 0;
          const values = new Float32Array(features.length * width);
          features.forEach((row, at) => values.set(row, at * width));
          return { width, values };
        });
        return { visual, text, source: `the CNN-RNN’s f_v (from ${model.source.name}) and f_t` };
      },
    }),
  );
}
