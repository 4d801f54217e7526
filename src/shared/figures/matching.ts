// CrowdTravel's Table I, and what goes with it: tests, the confusion matrix, loss curves and abstention.
import {
  NAMES,
  type Epoch,
  type MatchedPhoto,
  type MatchingEvaluation,
  type MatchingMethod,
  type MatchingScores,
  type Names,
  type SavedModel,
} from '../api/matching.ts';
import { nthColour, PALETTE, type Figure, type HeatMap, type SeriesFigure, type Table } from '../figure.ts';
import { describeTest, findTest, testsTable, type Comparison, type Estimate } from '../significance.ts';
import { formatCount } from '../wording.ts';

/** `published` is the accuracy in the paper's Table I, which has one figure for TML. */
export const MATCHING_METHODS: Record<MatchingMethod, { label: string; colour: string; published: number }> =
  {
    svm: { label: 'TML: SVM', colour: PALETTE.grey, published: 0.7 },
    bayes: { label: 'TML: naive Bayes', colour: PALETTE.yellow, published: 0.7 },
    forest: { label: 'TML: random forest', colour: PALETTE.green, published: 0.7 },
    vsl: { label: 'VSL', colour: PALETTE.orange, published: 0.75 },
    tsl: { label: 'TSL', colour: PALETTE.sky, published: 0.72 },
    cvl: { label: 'CVL', colour: PALETTE.purple, published: 0.78 },
    cnnRnn: { label: 'CNN-RNN', colour: PALETTE.blue, published: 0.8 },
  };

const METHODS = Object.keys(MATCHING_METHODS) as MatchingMethod[];
const labelOf = (method: string): string => MATCHING_METHODS[method as MatchingMethod].label;

/** The comparison under the names that people read. */
export function labelledComparison({ comparison: { groups, estimates, tests } }: MatchingScores): Comparison {
  return {
    groups,
    estimates: estimates.map((estimate) => ({ ...estimate, name: labelOf(estimate.name) })),
    tests: tests.map((test) => ({ ...test, higher: labelOf(test.higher), lower: labelOf(test.lower) })),
  };
}

const estimateOf = (scores: MatchingScores | undefined, method: MatchingMethod): Estimate | undefined =>
  scores?.comparison.estimates.find(({ name }) => name === method);

/** The label of the most accurate among them. */
export const bestOf = (scores: MatchingScores, methods: MatchingMethod[]): string =>
  labelOf(
    methods.reduce((best, each) =>
      estimateOf(scores, each)!.mean > estimateOf(scores, best)!.mean ? each : best,
    ),
  );

/** How fusion fares against its better branch, and against the best TML baseline. */
export function fusionVerdicts(scores: MatchingScores): string[] {
  const rivals = [bestOf(scores, ['vsl', 'tsl']), bestOf(scores, ['svm', 'bayes', 'forest'])];
  return rivals.map((rival) => {
    const test = findTest(labelledComparison(scores), labelOf('cnnRnn'), rival)!;
    return test.difference.mean === 0 ? `The CNN-RNN ties with ${rival}.` : describeTest(test);
  });
}

export function matchingNotes({
  spot,
  photos,
  attractions,
  authors,
  visual,
  leftOut,
}: MatchingEvaluation): string[] {
  const omitted = Object.entries(leftOut).flatMap(([reason, size]) =>
    size > 0 ? `${formatCount(size)} ${reason}` : [],
  );
  return [
    `${formatCount(photos)} photos of ${attractions.length} attractions in ${spot}, in five ${authors === null ? 'stratified folds (authors are unknown, so one author may stand on both sides)' : `folds that keep their ${formatCount(authors)} authors apart`}.`,
    visual.networks === visual.traditional
      ? `All methods see ${visual.networks}.`
      : `The networks see ${visual.networks}, and TML sees ${visual.traditional}.`,
    ...(omitted.length > 0 ? [`Photos left out: ${omitted.join(', ')}.`] : []),
  ];
}

const resampled = ({ authors }: MatchingEvaluation): string => (authors === null ? 'photos' : 'authors');
const askedFor = ({ scores }: MatchingEvaluation): Names[] => NAMES.filter((names) => scores[names]);
const PUBLISHED_NOTE =
  'Published figures are from the paper’s own data, which is not public; it gives one for all of TML.';

export function matchingTable(evaluation: MatchingEvaluation): Table {
  const variants = askedFor(evaluation);
  return {
    title: 'Table I: accuracy of matching',
    columns: [
      'Method',
      ...variants.flatMap((names) => [`Names ${names}`, '95% low', '95% high']),
      'Published',
    ],
    rows: METHODS.map((method) => [
      labelOf(method),
      ...variants.flatMap((names) => {
        const { mean, low, high } = estimateOf(evaluation.scores[names], method)!;
        return [mean, low, high];
      }),
      MATCHING_METHODS[method].published,
    ]),
    notes: [
      ...matchingNotes(evaluation),
      `Intervals are from a bootstrap over ${resampled(evaluation)}.`,
      PUBLISHED_NOTE,
    ],
  };
}

export function accuracyFigure(evaluation: MatchingEvaluation): SeriesFigure {
  const variants = askedFor(evaluation);
  return {
    kind: 'bars',
    title: 'Accuracy of matching',
    x: { title: '' },
    y: { title: 'Accuracy', range: [0, 1] },
    series: METHODS.map((method) => {
      const { label, colour, published } = MATCHING_METHODS[method];
      const estimates = variants.map((names) => estimateOf(evaluation.scores[names], method)!);
      return {
        name: label,
        colour,
        x: [...variants.map((names) => `Names ${names}`), 'Published'],
        y: [...estimates.map(({ mean }) => mean), published],
        low: [...estimates.map(({ low }) => low), null],
        high: [...estimates.map(({ high }) => high), null],
      };
    }),
    notes: [`Whiskers are 95% intervals over ${resampled(evaluation)}.`, PUBLISHED_NOTE],
  };
}

export function matchingTests(evaluation: MatchingEvaluation, names: Names): Table {
  return testsTable(
    labelledComparison(evaluation.scores[names]!),
    `accuracy, names ${names}`,
    resampled(evaluation),
  );
}

export function confusionFigure({ attractions, scores }: MatchingEvaluation, names: Names): HeatMap {
  return {
    kind: 'heatmap',
    title: `The CNN-RNN’s confusion matrix, names ${names}`,
    x: { title: 'Taken for' },
    y: { title: 'True attraction' },
    columns: attractions,
    // Rows are drawn from the bottom up.
    rows: attractions.toReversed(),
    values: scores[names]!.confusion.map((row) => row.map((photos) => photos || null)).reverse(),
    valueTitle: 'Photos',
    notes: [],
  };
}

/** The confusion matrix's cells off the diagonal, the fullest first. */
export function mistakesTable({ attractions, scores }: MatchingEvaluation, names: Names): Table {
  const cells = scores[names]!.confusion.flatMap((row, truth) =>
    row.flatMap((photos, answer) => (photos > 0 && truth !== answer ? [{ truth, answer, photos }] : [])),
  );
  return {
    title: `The CNN-RNN’s mistakes, names ${names}`,
    columns: ['True attraction', 'Taken for', 'Photos'],
    rows: cells
      .sort((a, b) => b.photos - a.photos)
      .map(({ truth, answer, photos }) => [attractions[truth], attractions[answer], photos]),
    notes: [],
  };
}

export function abstentionFigure(
  { scores }: MatchingEvaluation,
  names: Names,
  marker?: number,
): SeriesFigure {
  const points = scores[names]!.abstention;
  const x = points.map(({ confidence }) => confidence);
  return {
    kind: 'lines',
    title: `Leaving out unsure photos, names ${names}`,
    x: { title: 'Least confidence' },
    y: { title: 'Share', range: [0, 1.02] },
    series: [
      { name: 'Photos labelled', colour: PALETTE.grey, x, y: points.map(({ kept }) => kept) },
      { name: 'Accuracy on those', colour: PALETTE.blue, x, y: points.map(({ accuracy }) => accuracy) },
    ],
    marker,
    notes: ['On album photos, each in its test fold. Travelogue photos may show none of the attractions.'],
  };
}

const epochsOf = (curve: Epoch[]): string[] => curve.map((_, at) => String(at + 1));
export const bestEpoch = (curve: Epoch[]): number => curve.findLastIndex(({ isBest }) => isBest) + 1;
const LOSS_AXES = { kind: 'lines', x: { title: 'Epoch' }, y: { title: 'Loss (Eq. 4)' } } as const;

export function lossFigure(curve: Epoch[]): SeriesFigure {
  const x = epochsOf(curve);
  return {
    ...LOSS_AXES,
    title: 'The CNN-RNN’s loss',
    series: [
      { name: 'Training', colour: PALETTE.grey, x, y: curve.map(({ trainingLoss }) => trainingLoss) },
      {
        name: 'Validation authors',
        colour: PALETTE.blue,
        x,
        y: curve.map(({ validationLoss }) => validationLoss),
      },
    ],
    marker: String(bestEpoch(curve)),
    notes: [
      'The rule marks the best epoch. Training loss is under dropout and garbled texts, so it may be the higher.',
    ],
  };
}

export function foldLossFigure({ curves }: MatchingEvaluation, names: Names): SeriesFigure {
  return {
    ...LOSS_AXES,
    title: `The CNN-RNN’s validation loss, names ${names}`,
    series: (curves[names] ?? []).map((curve, fold) => ({
      name: `Fold ${fold + 1}`,
      colour: nthColour(fold),
      x: epochsOf(curve),
      y: curve.map(({ validationLoss }) => validationLoss),
    })),
    notes: ['On photos held out of each fold’s training, by author where authors are known.'],
  };
}

/** All that a run keeps. */
export function matchingShown(evaluation: MatchingEvaluation): (Figure | Table)[] {
  const details = [matchingTests, confusionFigure, abstentionFigure, foldLossFigure];
  return [
    matchingTable(evaluation),
    accuracyFigure(evaluation),
    ...askedFor(evaluation).flatMap((names) => details.map((build) => build(evaluation, names))),
  ];
}

export function modelsTable(models: SavedModel[]): Table {
  return {
    title: 'Saved models',
    columns: ['Model', 'Trained (UTC)', 'Photos', 'Attractions', 'Sees', 'Validation accuracy', 'Parameters'],
    rows: models.map(({ id, time, photos, attractions, visual, curve, params }) => [
      String(id),
      new Date(time * 1000).toISOString().slice(0, 16).replace('T', ' '),
      photos,
      attractions.length,
      visual,
      curve[bestEpoch(curve) - 1].validationAccuracy,
      Object.entries(params)
        .map(([name, value]) => `${name}=${value}`)
        .join(' ') || 'defaults',
    ]),
    notes: [],
  };
}

export function matchedPhotosTable(title: string, photos: MatchedPhoto[]): Table {
  return {
    title,
    columns: ['Photo', 'Source', 'Attraction', 'Confidence', 'Corrected', 'Text'],
    rows: photos.map(({ id, sourceId, attraction, confidence, isCorrected, text }) => [
      String(id),
      sourceId,
      attraction,
      confidence,
      isCorrected ? 'yes' : '',
      text.replaceAll(/\s+/g, ' '),
    ]),
    notes: [],
  };
}
