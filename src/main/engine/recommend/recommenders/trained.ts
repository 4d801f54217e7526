// Makes a recommender of any method: each of its steps is a stage, keyed by the settings that reach it.
import type { Params } from '../../../../shared/parameters/index.ts';
import { joinRankings, rankingsOfSome } from '../../../methods/evaluate/queries.ts';
import { visitsElsewhere } from '../../../methods/recommend/history.ts';
import { methods } from '../../../methods/recommend/index.ts';
import type { Step, Training } from '../../../methods/recommend/method.ts';
import type { Rankings } from '../../../methods/recommend/rank.ts';
import { lookUpTags } from '../../../methods/recommend/stated-tags.ts';
import { caseOf } from '../../../methods/recommend/training.ts';
import { allOf, stage, type Context, type Stage } from '../../core/stage.ts';
import { thinningStage, trainingStage, type Fold } from '../folds.ts';
import { tagNumbersStage } from '../numbering.ts';
import { withAllUsers, type Trial } from '../trial.ts';
import { rank, runsAfresh, type Run } from './kernels.ts';
import { needsStage, NO_LEAVE_ONE_OUT, unlessLacking } from './needs.ts';
import { orderedBatchesStage } from './ordering.ts';
import type { Advice, Journey, Recommender } from './recommender.ts';

const STEPS: string[] = ['fit', 'compare', 'score'] satisfies Step[];

function settingsOf(name: string, params: Params, step: Step): Training['settings'] {
  const reaching = Object.entries(methods[name].parameters).filter(([, { feeds }]) =>
    feeds.some((fed) => STEPS.indexOf(fed) <= STEPS.indexOf(step)),
  );
  return Object.fromEntries(
    reaching.map(([own, parameter]) => [own, params[`${name}.${own}`] ?? parameter.default]),
  );
}

/** All that a step's kernel takes, but for the results of earlier steps. */
function runStage(method: string, fold: Fold, params: Params, holdsAnswers: boolean, step: Step): Stage<Run> {
  const training = trainingStage(fold, params);
  const [{ key }, settings] = [training, settingsOf(method, params, step)];
  return stage({
    name: 'methodRun',
    version: methods[method].version,
    params,
    inputs: {
      training,
      thinning: allOf(step === 'fit' || methods[method].isImpersonal ? [] : [thinningStage(fold, params)]),
    },
    scope: [method, key, settings, holdsAnswers],
    transient: true,
    compute: ({ training: data, thinning: [thinning] }, { seed }) => ({
      method,
      training: { key, data },
      thinning,
      settings,
      seed,
      holdsAnswers,
    }),
  });
}

/** Empty where the method has no such step, or must be run afresh for each query. */
function modelStage(name: string, fold: Fold, params: Params, holdsAnswers: boolean): Stage<unknown[]> {
  const { fit, label, keepsModel } = methods[name];
  if (!fit || runsAfresh(methods[name], holdsAnswers)) return allOf([]);
  return allOf([
    stage({
      name: 'methodModel',
      params,
      inputs: { run: runStage(name, fold, params, holdsAnswers, 'fit') },
      persist: keepsModel,
      label: `Fitting ${label}`,
      compute: ({ run }, _params, { work }) => work('recommenders', 'fit', run),
    }),
  ]);
}

/** The rankings of one fold's batches. */
function foldStage(name: string, trial: Trial, fold: number): Stage<Rankings[]> {
  const { params, folds, batches } = trial;
  const method = methods[name];
  const holdsAnswers = !folds[fold].holdout;
  const isAfresh = runsAfresh(method, holdsAnswers);
  const model = modelStage(name, folds[fold], params, holdsAnswers);
  const share = 1 / folds.length;
  const comparisons = stage({
    name: 'methodComparisons',
    params,
    inputs: { run: runStage(name, folds[fold], params, holdsAnswers, 'compare'), model, batches },
    scope: [fold, share],
    label: `Comparing travellers for ${method.label}`,
    compute: ({ run, ...inputs }, _params, { workOnEach }) =>
      workOnEach(
        'recommenders',
        'compare',
        inputs.batches
          .filter((batch) => batch.fold === fold)
          .map((batch) => ({ ...run, model: inputs.model[0], batch })),
        share,
      ),
  });
  const isLight = !method.fit && !method.compare && !isAfresh;
  return stage({
    name: 'methodRankings',
    params,
    inputs: {
      run: runStage(name, folds[fold], params, holdsAnswers, 'score'),
      model,
      comparisons: allOf(method.compare && !isAfresh ? [comparisons] : []),
      ordered: orderedBatchesStage(trial),
    },
    scope: [fold, share, isLight],
    transient: true,
    compute({ run, ordered, model: [fitted], comparisons: [compared] }, _params, { workOnEach }) {
      const inputs = ordered.batches
        .filter((batch) => batch.fold === fold)
        .map(({ ordering, ...batch }, at) => ({
          ...run,
          model: fitted,
          comparison: compared?.[at],
          batch,
          ordering,
        }));
      return isLight && ordered.isSmall
        ? Promise.all(inputs.map((input) => rank(input)))
        : workOnEach('recommenders', 'rank', inputs, share);
    },
  });
}

/** Leaving users out changes no training data, so every limit shares the lists of the whole trial. */
function limitedStage(name: string, trial: Trial): Stage<Rankings> {
  const wider = withAllUsers(trial);
  return stage({
    name: 'limitedRankings',
    params: trial.params,
    inputs: { some: trial.queries, all: wider.queries, rankings: rankingsStage(name, wider) },
    compute: ({ some, all, rankings }) => rankingsOfSome(some, all, rankings),
  });
}

function rankingsStage(name: string, trial: Trial): Stage<Rankings> {
  const { params, whole, folds, batches } = trial;
  if (params.fewerThan > 0 && !runsAfresh(methods[name], params.split === 'loo'))
    return limitedStage(name, trial);
  const { label, needs, leaveOneOut } = methods[name];
  const rankings = stage({
    name: 'rankings',
    params,
    inputs: { batches, folds: allOf(folds.map((_, fold) => foldStage(name, trial, fold))) },
    label: `Ranking by ${label}`,
    compute: (inputs) => joinRankings(inputs.batches, inputs.folds.flat()),
  });
  return unlessLacking(
    leaveOneOut === 'never' && params.split === 'loo' ? NO_LEAVE_ONE_OUT : needsStage(whole, params, needs),
    rankings,
  );
}

async function advise({ get, work }: Context, name: string, journey: Journey): Promise<Advice> {
  const { params, fold, city, user, photos } = journey;
  const [data, tags] = await Promise.all([
    get(trainingStage(fold, params)),
    get(tagNumbersStage(fold.cities, params)),
  ]);
  const [from, to] = caseOf(data, user, city);
  // A method that leaves cases out itself answers from the model that a trial has fitted already.
  const holdsAnswers = !fold.holdout && (from < to || methods[name].leaveOneOut === 'itself');
  const [run, [model]] = await Promise.all([
    get(runStage(name, fold, params, holdsAnswers, 'score')),
    get(modelStage(name, fold, params, holdsAnswers)),
  ]);
  // The photos of someone with no visit elsewhere, such as those without a position, are all that tells of them.
  const shown = journey.isQuery || visitsElsewhere(data, user, city).length > 0 ? [] : photos.flat();
  const known = lookUpTags(shown, tags.all);
  const stated = shown.flatMap((tag) => known.get(tag)!);
  const seen = Int32Array.from(journey.seen, (poi) => data.cityStart[city] + poi);
  return work('recommenders', 'advise', { ...run, model, arrival: { user, city, seen, stated } });
}

export function trained(name: string): Recommender {
  return {
    ...methods[name],
    rank: (trial) => rankingsStage(name, trial),
    advise: (context, journey) => advise(context, name, journey),
  };
}
