import { NAMES } from '../../../../shared/api/matching.ts';
import {
  accuracyFigure,
  bestOf,
  labelledComparison,
  MATCHING_METHODS,
  matchingTable,
} from '../../../../shared/figures/matching.ts';
import { findSpot, listSpots, summariseSpot } from '../../../workspace/spots.ts';
import { beatsClaim, type ReproduceItem } from './item.ts';

const { cnnRnn, vsl, tsl, cvl } = MATCHING_METHODS;

export const matchingItems: ReproduceItem[] = [
  {
    id: 'crowdtravel-table-1',
    paper: 'crowdtravel',
    label: 'Table I',
    title: 'Matching photos to attractions',
    about:
      'The share of photos whose attraction each method names. In the paper the CNN-RNN, which learns from picture and text together, leads with 80%.',
    async build(job, params) {
      const { workspace } = job;
      const spot =
        listSpots(workspace).find((each) => summariseSpot(workspace, each).albumPhotos > 0) ??
        findSpot(workspace, listSpots(workspace)[0]?.key);
      const evaluation = await job.call('matching.evaluate', { spot: spot.key, params });
      const claims = NAMES.flatMap((names) => {
        const scores = evaluation.scores[names]!;
        const beats = (claim: string, losers: string[]): ReturnType<typeof beatsClaim> =>
          beatsClaim(`${claim} (names ${names}).`, labelledComparison(scores), cnnRnn.label, losers);
        return [
          beats('Picture and text together beat either alone', [vsl.label, tsl.label]),
          beats('The CNN-RNN beats traditional learning and the sum of two networks', [
            bestOf(scores, ['svm', 'bayes', 'forest']),
            cvl.label,
          ]),
        ];
      });
      return {
        shown: [matchingTable(evaluation), accuracyFigure(evaluation)],
        claims,
        reasons: [
          'People often name what they photograph, and then any method that reads the text is right. With the names masked, the picture and the other words have to do the work, and the methods draw apart.',
          'One author’s photos share their words and their light. Here no author is both learnt from and tested; the paper does not say how it split its data.',
        ],
      };
    },
  },
];
