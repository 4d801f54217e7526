// The names of ranking measures, such as `map`, `map@5` or `ndcg@10`, and their titles.
import { z } from 'zod';
import { messageOf, UserError } from './errors.ts';

interface MeasureDescription {
  label: string;
  /** What keeps a reader from taking it for another measure of that name. */
  qualifier?: string;
  /** Where the list is cut if the name has no @n. Without it, n is required. */
  plainCut?: 'visited' | 'end';
  /** The unit of one that is not a share from 0 to 1. */
  unit?: string;
  lowerIsBetter?: true;
  /** It belongs to all the lists together, so no query has a score. */
  together?: true;
  /** Why no query may have a score. */
  lacking?: string;
  help: string;
}

const kinds = {
  map: {
    label: 'MAP',
    qualifier: 'Eq. 12',
    plainCut: 'visited',
    help: 'The paper’s measure: the mean of precision at every rank up to n, hit or not. Without @n, n is the number of POIs visited.',
  },
  ap: {
    label: 'Standard MAP',
    plainCut: 'end',
    help: 'Average precision as trec_eval has it: the sum of precision at each hit, over the number of POIs visited.',
  },
  ndcg: {
    label: 'nDCG',
    plainCut: 'end',
    help: 'Hits discounted by the logarithm of their rank, over the best that a list could do.',
  },
  precision: { label: 'Precision', help: 'The share of the first n POIs that were visited.' },
  recall: { label: 'Recall', help: 'The share of the visited POIs that are among the first n.' },
  mrr: { label: 'MRR', plainCut: 'end', help: 'One over the rank of the first hit.' },
  hitrate: { label: 'Hit rate', help: 'Whether any of the first n POIs was visited.' },
  tailrecall: {
    label: 'Long-tail recall',
    lacking: 'nobody has a POI to find outside the most visited fifth',
    help: 'Recall of the visited POIs that are not among the city’s most visited fifth.',
  },
  novelty: {
    label: 'Novelty',
    unit: 'bits',
    help: 'The mean over the first n POIs of −log₂ of the share of the city’s visitors who went there.',
  },
  popularity: {
    label: 'Mean popularity',
    unit: 'visitors',
    lowerIsBetter: true,
    help: 'The mean number of visitors of the first n POIs.',
  },
  categorydiversity: {
    label: 'Category diversity',
    lacking: 'the POIs have no categories',
    help: 'The mean Jaccard distance between the categories of any two of the first n POIs.',
  },
  geodiversity: {
    label: 'Geographic diversity',
    unit: 'km',
    lacking: 'the POIs have no positions',
    help: 'The mean distance between any two of the first n POIs.',
  },
  coverage: {
    label: 'Coverage',
    together: true,
    help: 'The share of POIs that are among someone’s first n.',
  },
  gini: {
    label: 'Gini',
    together: true,
    lowerIsBetter: true,
    help: 'How unequally often the POIs are among someone’s first n: 0 if all equally, near 1 if a few take all.',
  },
} satisfies Record<string, MeasureDescription>;

export type MeasureKind = keyof typeof kinds;
export const measureKinds: Record<MeasureKind, MeasureDescription> = kinds;

export interface Measure {
  kind: MeasureKind;
  n?: number;
}

const DEEPEST_CUT = 10_000;

/** The rows of the paper's Table II. */
export const PAPER_MEASURES = ['map', 'map@1', 'map@5', 'map@10', 'map@20', 'map@30'];
/** What other papers report. */
export const STANDARD_MEASURES = ['ap', 'ndcg@10', 'precision@5', 'recall@10', 'mrr', 'coverage@5'];
/** What a list is like, besides being right. */
export const BEYOND_ACCURACY = [
  'tailrecall@10',
  'novelty@10',
  'popularity@10',
  'categorydiversity@10',
  'geodiversity@10',
  'coverage@10',
  'gini@10',
];
/** Those that the window offers, and that a comparison reports unless told which. */
export const USUAL_MEASURES = [...PAPER_MEASURES, ...STANDARD_MEASURES, 'hitrate@10', ...BEYOND_ACCURACY];

export function parseMeasure(name: string): Measure {
  const [, kind = '', cut] = /^([a-z]+)(?:@(\d+))?$/.exec(name.trim().toLowerCase()) ?? [];
  if (!Object.hasOwn(kinds, kind)) {
    const known = Object.keys(kinds).join(', ');
    throw new UserError(`Unknown measure "${name}". The measures are ${known}, each also as in map@5.`);
  }
  const measure = { kind: kind as MeasureKind, n: cut === undefined ? undefined : Number(cut) };
  if (measure.n === undefined && !measureKinds[measure.kind].plainCut)
    throw new UserError(`The measure "${name}" needs a length of list, as in ${kind}@10.`);
  if (measure.n !== undefined && (measure.n < 1 || measure.n > DEEPEST_CUT))
    throw new UserError(`In "${name}", n must be from 1 to ${DEEPEST_CUT}.`);
  return measure;
}

export const describeMeasure = (name: string): MeasureDescription => measureKinds[parseMeasure(name).kind];

/** The first that says how right a list is, or else the paper's. */
export const accuracyAmong = (names: string[] = []): string =>
  names.find(
    (name) => !BEYOND_ACCURACY.some((beyond) => parseMeasure(beyond).kind === parseMeasure(name).kind),
  ) ?? 'map';

/** The most that a score can be. None is below 0. */
export const ceilingOf = (name: string): number => (describeMeasure(name).unit ? Infinity : 1);

/** For an axis or a column: "MAP@5 (Eq. 12)", "nDCG@10". */
export function measureTitle(name: string): string {
  const { kind, n } = parseMeasure(name);
  const { label, unit, qualifier = unit } = measureKinds[kind];
  return `${label}${n ? `@${n}` : ''}${qualifier ? ` (${qualifier})` : ''}`;
}

/** Takes a name as it was typed, and gives its one spelling. */
export const measureSchema = z.string().transform((name, context) => {
  try {
    const { kind, n } = parseMeasure(name);
    return n ? `${kind}@${n}` : kind;
  } catch (error) {
    context.addIssue(messageOf(error));
    return z.NEVER;
  }
});
