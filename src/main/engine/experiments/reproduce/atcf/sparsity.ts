// Figures 11 and 12: CF and ATCF when little is known of a traveller.
import type { Finding } from '../../../../../shared/api/reproduce.ts';
import { sweepCurves } from '../../../../../shared/figures/sweep.ts';
import { steps } from '../../../../../shared/parameters/declare.ts';
import type { Params } from '../../../../../shared/parameters/index.ts';
import { usualValues } from '../../../../../shared/parameters/text.ts';
import { labelAndName } from '../../../../../shared/labels.ts';
import type { Job } from '../../../core/job.ts';
import { designStage } from '../../../recommend/scores.ts';
import { openTrial } from '../../../recommend/trial.ts';
import { everyoneVotes } from '../../../../methods/recommend/votes.ts';
import { beatsClaim, type ReproduceItem } from '../item.ts';
import { contrast, type Setting } from './contrast.ts';
import { electoratesOf, requireTags } from './needs.ts';

/** Fewer show too little of their own spread, so a test of them against everyone finds differences by chance. */
const FEWEST_SPARSE = 20;

interface Experiment {
  name: 'share' | 'fewerThan';
  /** The points on which the claims are tested. */
  tested: number[];
  sparse: string;
}

async function underSparsity(
  job: Job,
  params: Params,
  { name, tested, sparse }: Experiment,
): Promise<Finding> {
  await requireTags(job, params);

  const sweep = await job.call('experiments.sweep', {
    params,
    methods: ['po', 'cf', 'atcf'],
    axes: [{ name, values: usualValues(name) }],
  });
  const thin = (method: string): Setting[] => tested.map((value) => ({ method, [name]: value }));
  const [CF, ATCF] = ['CF (sparse)', 'ATCF (sparse)'];
  const [FULL_CF, FULL_ATCF] = ['CF (all data)', 'ATCF (all data)'];
  const sides = {
    [FULL_CF]: [{ method: 'cf' }],
    [FULL_ATCF]: [{ method: 'atcf' }],
    [CF]: thin('cf'),
    [ATCF]: thin('atcf'),
  };
  const claims: [claim: string, winner: string, loser: string][] = [
    [`CF scores lower ${sparse}.`, FULL_CF, CF],
    [`ATCF scores lower ${sparse}.`, FULL_ATCF, ATCF],
    [`ATCF beats CF ${sparse}.`, ATCF, CF],
  ];
  const comparison = await contrast(
    job,
    params,
    sides,
    claims.map(([, winner, loser]) => [winner, loser]),
  );
  const { groups } = await job.get(designStage(await openTrial(job, { ...params, [name]: tested[0] })));
  const travellers = new Set(groups).size;
  const isTooFew = travellers < Math.min(FEWEST_SPARSE, comparison.groups);
  const figure = sweepCurves(sweep);
  return {
    shown: [
      {
        ...figure,
        title: `MAP (Eq. 12) ${sparse}`,
        notes: [...figure.notes, `The claims are tested at ${tested.join(', ')}.`],
      },
    ],
    claims: claims.map(([claim, winner, loser]) =>
      isTooFew && winner !== ATCF
        ? {
            claim,
            verdict: 'unclear',
            evidence: `Too few travellers to tell: ${travellers}, and it takes ${FEWEST_SPARSE}.`,
          }
        : beatsClaim(claim, comparison, winner, [loser]),
    ),
  };
}

export const figure11: ReproduceItem = {
  id: 'figure-11',
  paper: 'atcf',
  label: 'Figure 11',
  title: 'Thinned histories',
  about:
    'Each user keeps a random share of their POIs in the first city. In the paper both methods suffer, and ATCF stays ahead.',
  async build(job, params) {
    const pairs = await electoratesOf(job, params);
    const crowded = pairs.filter((pair) => everyoneVotes(pair, params)).length;
    const unmoved = `In ${crowded} of the ${pairs.length} pairs everyone votes, so thinning cannot change a list there.`;
    const reason = params.keepDroppedTags
      ? 'Here ATCF keeps the tags of the POIs that were dropped, so only CF loses evidence.'
      : `The paper does not say whether a dropped POI’s photos go too. Here they do, so that both methods lose the same evidence. With ${labelAndName('keepDroppedTags')}, ATCF’s curve would be flat by construction.`;
    return {
      ...(await underSparsity(job, params, {
        name: 'share',
        tested: steps(0.1, 0.5, 0.1),
        sparse: 'when histories are thinned',
      })),
      reasons: crowded > 0 ? [reason, unmoved] : [reason],
    };
  },
};

export const figure12: ReproduceItem = {
  id: 'figure-12',
  paper: 'atcf',
  label: 'Figure 12',
  title: 'Users with few POIs',
  about:
    'Only users who visited fewer than k POIs in the first city take part. In the paper both methods suffer, and ATCF stays ahead.',
  async build(job, params) {
    const reason = `Each point has other travellers, so PO’s curve shows how much harder they are in themselves. Few users also make small pairs, and where no more than N_s = ${params.ns} others are left, all of them vote and CF and ATCF must agree.`;
    return {
      ...(await underSparsity(job, params, {
        name: 'fewerThan',
        tested: [5],
        sparse: 'for users with few POIs',
      })),
      reasons: [reason],
    };
  },
};
