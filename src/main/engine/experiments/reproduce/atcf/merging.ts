// Figure 8: how well clusters are merged, against the true POIs, as ν_t grows.
import { UserError } from '../../../../../shared/errors.ts';
import { PALETTE, type Series } from '../../../../../shared/figure.ts';
import { steps } from '../../../../../shared/parameters/declare.ts';
import { parameters, parameterTitle, type Params } from '../../../../../shared/parameters/index.ts';
import {
  countMerges,
  mergeScore,
  truePois,
  type MergeCounts,
} from '../../../../methods/places/merge-score.ts';
import type { City } from '../../../../workspace/cities.ts';
import { readPhotoLabels, readReferencePois } from '../../../../workspace/merge-truth.ts';
import type { Job } from '../../../core/job.ts';
import { allOf, stage, type Stage } from '../../../core/stage.ts';
import { photosStage } from '../../../corpus/photos.ts';
import { clustersStage, poisStage } from '../../../corpus/places/mining.ts';
import type { Workspace } from '../../../../workspace/workspace.ts';
import type { ReproduceItem } from '../item.ts';
import { requireMining } from './needs.ts';
import { miningNotes } from '../../../corpus/trial-notes.ts';

const NU_T = steps(1, 50);
const PAPER_NU_T = 8;

export function mergeCountsStage(workspace: Workspace, city: City, params: Params): Stage<MergeCounts> {
  const references = readReferencePois(workspace, city.id);
  const truth = stage({
    name: 'truePois',
    params,
    inputs: { photos: photosStage(city, params), clusters: clustersStage(city, params) },
    scope: [references, params.epsilon],
    compute({ photos, clusters }) {
      const labels = readPhotoLabels(workspace, city.id);
      const [lat, lon] = (['lat', 'lon'] as const).map((axis) =>
        Float64Array.from(references, (poi) => poi[axis]),
      );
      const names = references.map(({ name }) => name);
      return truePois(
        clusters,
        Array.from(photos.row, (row) => labels.get(row) ?? null),
        { lat, lon, names },
        params.epsilon,
      );
    },
  });
  return stage({
    name: 'mergeCounts',
    params,
    inputs: { truth, pois: poisStage(city, params) },
    compute: (inputs) => countMerges(inputs.pois.poiOfCluster, inputs.truth),
  });
}

async function curves(
  job: Job,
  cities: City[],
  params: Params,
): Promise<Record<'precision' | 'recall', (number | null)[]>> {
  const scores = [];
  for (const nuT of NU_T) {
    const point = { ...params, nuT };
    scores.push(
      mergeScore(await job.get(allOf(cities.map((city) => mergeCountsStage(job.workspace, city, point))))),
    );
  }
  return { precision: scores.map(({ precision }) => precision), recall: scores.map(({ recall }) => recall) };
}

const shown = (value: number | null): string => value?.toFixed(4) ?? 'undefined';

export const figure8: ReproduceItem = {
  id: 'figure-8',
  paper: 'atcf',
  label: 'Figure 8',
  title: 'Precision and recall of merging',
  about:
    'A POI stops growing after ν_t clusters have failed to look like it. In the paper, precision peaks at 0.7465 with ν_t = 7 and settles at 0.5812, and recall is above 0.9.',
  async build(job, given) {
    const params: Params = { ...given, mining: 'm1' };
    const cities = await requireMining(job, params);
    const { precision, recall } = await curves(job, cities, params);
    if (recall[0] === null)
      throw new UserError(
        'It has no true POI that spans two clusters, to score merging against. Import a list of reference POIs, or photos labelled with their landmarks.',
      );
    const unlimited =
      params.mergeLimit > 0 ? await curves(job, cities, { ...params, mergeLimit: 0 }) : undefined;
    const line = (name: string, colour: string, y: Series['y'], dashed = false): Series => ({
      name,
      colour,
      x: NU_T,
      y,
      dashed,
    });
    const known = precision.map((value) => value ?? 0);
    const best = Math.max(...known);
    const [peak, first, last, usual] = [
      NU_T[known.indexOf(best)],
      known[0],
      known.at(-1)!,
      recall[NU_T.indexOf(PAPER_NU_T)]!,
    ];
    const settled =
      NU_T[Math.max(...[precision, recall].map((y) => y.findLastIndex((value) => value !== y.at(-1)))) + 1];
    const notes = [
      'Over pairs of clusters put in one POI. A cluster’s true POI is its photos’ commonest label, else the nearest reference POI within ε.',
      ...miningNotes(params, cities),
    ];
    return {
      shown: [
        {
          kind: 'lines',
          title: 'Merging against the true POIs',
          x: { title: parameterTitle(parameters.nuT) },
          y: { title: 'Precision and recall of merging', range: [0, 1] },
          series: [
            line('Precision', PALETTE.blue, precision),
            line('Recall', PALETTE.vermilion, recall),
            ...(unlimited
              ? [
                  line('Precision, any distance', PALETTE.blue, unlimited.precision, true),
                  line('Recall, any distance', PALETTE.vermilion, unlimited.recall, true),
                ]
              : []),
          ],
          marker: PAPER_NU_T,
          notes,
        },
        {
          title: 'Precision, here and as published',
          columns: ['', 'Highest', 'At ν_t', 'At ν_t = 50'],
          rows: [
            ['Here', precision[known.indexOf(best)], peak, precision.at(-1)!],
            ['Published', 0.7465, 7, 0.5812],
          ],
          notes,
        },
      ],
      claims: [
        {
          claim: 'Precision peaks near ν_t = 8, and is lower on both sides.',
          verdict: Math.abs(peak - PAPER_NU_T) <= 4 && best > first && best > last ? 'holds' : 'fails',
          evidence: `Precision is ${shown(precision[0])} at ν_t = 1, first reaches its highest, ${shown(best)}, at ${peak}, and is ${shown(precision.at(-1)!)} at 50.`,
        },
        {
          claim: 'At ν_t = 8, recall is above 0.9.',
          verdict: usual > 0.9 ? 'holds' : 'fails',
          evidence: `It is ${shown(usual)}.`,
        },
      ],
      reasons: unlimited
        ? [
            `The paper gives neither its threshold of likeness nor a limit on distance. We merge only within ${params.mergeLimit}°, so a POI runs out of candidates, and from ν_t = ${settled} on nothing changes. The dashed lines lift that limit.`,
          ]
        : [],
    };
  },
};
