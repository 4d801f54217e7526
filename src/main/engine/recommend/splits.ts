// The task says which cases are asked for, and the split what is hidden meanwhile.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { param, UserError, worded } from '../../../shared/errors.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import { parsePeriod } from '../../../shared/period.ts';
import { visitTimes } from '../../methods/city-photos.ts';
import {
  awayQuestions,
  dealCases,
  givenQuestions,
  pairQuestions,
  type Case,
  type Evidence,
  type HiddenCases,
  type Question,
} from '../../methods/evaluate/tasks.ts';
import { percentile } from '../../methods/places/merge.ts';
import type { City } from '../../workspace/cities.ts';
import { allOf, stage, type Stage } from '../core/stage.ts';
import { pairsStage } from '../corpus/pairs.ts';
import { photosStage } from '../corpus/photos.ts';
import { namedHomesStage, visitsStage, type Fold, type Holdout } from './folds.ts';
import { userNumbersStage } from './numbering.ts';

/** The share of dated photos, in percent, that lies before the default cut-off. */
const PAST = 80;

export interface Split {
  evidence: Stage<Evidence>;
  questions: Stage<Question[]>;
  /** The pairs that the paper's rule admits, with or without questions. Another task has none. */
  pairs: Stage<{ source: number; target: number }[][]>;
  hidden: Stage<HiddenCases>;
  folds: Fold[];
}

const cutoffStage = (cities: City[], params: Params): Stage<Holdout> =>
  stage({
    name: 'cutoff',
    version: 2,
    params,
    inputs: { photos: allOf(cities.map((city) => photosStage(city, params))) },
    compute({ photos }, { cutoff }) {
      const dated = photos.map((own) => visitTimes(own).filter(Number.isFinite));
      const times = new Float64Array(dated.reduce((count, { length }) => count + length, 0));
      dated.reduce((at, own) => (times.set(own, at), at + own.length), 0);
      if (times.length === 0)
        throw new UserError(worded`This corpus has no times to split by. Choose another ${param('split')}.`);
      return { cutoff: parsePeriod(cutoff)?.start ?? percentile(times.sort(), PAST) };
    },
  });

function givenCasesStage(cities: City[], params: Params): Stage<Case[]> {
  if (!params.cases)
    throw new UserError(
      worded`Name a file of test cases, with a user and a city a row, in ${param('cases')}.`,
    );
  const [file, encoding] = [resolve(params.cases), params.casesEncoding];
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found) throw new UserError(worded`There is no file ${file}, which ${param('cases')} names.`);
  const names = cities.map(({ key, name, formerNames }) => ({ key, name, formerNames }));
  return stage({
    name: 'givenCases',
    params,
    inputs: { users: userNumbersStage(cities, params) },
    scope: [file, encoding, found.size, found.mtimeMs, names],
    compute: ({ users }, _params, { work }) =>
      work('recommenders', 'readCases', { file, encoding, users: users.all.names, cities: names }),
  });
}

function questionsStage(
  cities: City[],
  params: Params,
  evidence: Stage<Evidence>,
  given?: Stage<Case[]>,
): Stage<Question[]> {
  if (params.task === 'away') {
    return given
      ? stage({
          name: 'givenQuestions',
          params,
          inputs: { evidence, given },
          compute: (inputs) => givenQuestions(inputs.evidence.all, inputs.given),
        })
      : stage({
          name: 'awayQuestions',
          params,
          inputs: { evidence },
          compute: (inputs, { casePois, cityCases }) => awayQuestions(inputs.evidence, casePois, cityCases),
        });
  }
  return stage({
    name: 'pairQuestions',
    params,
    inputs: {
      evidence,
      pairs: pairsStage(cities, params),
      users: userNumbersStage(cities, params),
      given: allOf(given ? [given] : []),
    },
    compute({ pairs, users, given: [cases], ...inputs }) {
      const numbered = pairs.map((pair) => ({
        ...pair,
        users: pair.sourceUser.map((user) => users.ofCity[pair.source][user]),
      }));
      const wanted = cases && new Set(cases.map(({ user, target }) => `${user} ${target}`));
      return pairQuestions(inputs.evidence, numbered).filter(
        ({ user, target }) => wanted?.has(`${user} ${target}`) ?? true,
      );
    },
  });
}

export function splitOf(whole: Fold, params: Params): Split {
  const { cities } = whole;
  const { split } = params;
  const users = userNumbersStage(cities, params);
  const past = split === 'time' ? { cities, holdout: cutoffStage(cities, params) } : whole;
  const evidence = stage({
    name: 'evidence',
    params,
    inputs: {
      all: visitsStage(whole, params),
      past: visitsStage(past, params),
      namedHomes: namedHomesStage(cities, params),
      holdout: allOf(past.holdout ? [past.holdout] : []),
    },
    transient: true,
    compute: ({ holdout: [holdout], ...found }) => ({ ...found, cutoff: holdout?.cutoff }),
  });
  const given = split === 'given' ? givenCasesStage(cities, params) : undefined;
  const questions = questionsStage(cities, params, evidence, given);
  const isDealt = split === 'folds' || (split === 'time' && params.future);
  const hidden: Stage<HiddenCases> = isDealt
    ? stage({
        name: 'dealtCases',
        params,
        inputs: { questions, users },
        compute: (inputs, { folds, seed }) =>
          dealCases(inputs.questions, inputs.users.all.names, folds, seed),
      })
    : stage({
        name: 'hiddenCases',
        params,
        inputs: { given: allOf(given ? [given] : []) },
        compute: (inputs) => inputs.given.flat().map((each) => ({ ...each, fold: 0 })),
      });
  const cityCount = cities.length;
  const hiding = (fold: number): Fold => ({
    cities,
    holdout: stage({
      name: 'holdout',
      params,
      inputs: { hidden, users },
      scope: [fold, cityCount],
      compute(inputs) {
        const ids = Array.from({ length: cityCount }, (): string[] => []);
        for (const each of inputs.hidden)
          if (each.fold === fold) ids[each.target].push(inputs.users.all.names[each.user]);
        return { hidden: ids };
      },
    }),
  });
  const folds = isDealt
    ? Array.from({ length: params.folds }, (_, fold) => hiding(fold))
    : [given ? hiding(0) : past];
  const pairs = allOf(params.task === 'pairs' ? [pairsStage(cities, params)] : []);
  return { evidence, questions, pairs, hidden, folds };
}
