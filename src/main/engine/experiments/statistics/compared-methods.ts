// The methods that are compared: our recommenders, and the runs that the user imported.
import type { MethodStyle } from '../../../../shared/api/lab.ts';
import type { ImportedRun } from '../../../../shared/api/statistics.ts';
import { UserError } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { IMPORTED } from '../../../../shared/recommending.ts';
import { reasonOf } from '../../../../shared/labels.ts';
import { ranksIn } from '../../../methods/evaluate/hits.ts';
import { listAt, listCount, packLists } from '../../../methods/math/lists.ts';
import type { Rankings } from '../../../methods/recommend/rank.ts';
import { importedRunNames, readImportedRuns, writeImportedRuns } from '../../../workspace/imported-runs.ts';
import { listsDigest } from '../../../workspace/schema/format-2/imported-runs.ts';
import {
  forEachMethod,
  methodNames,
  methodStyles,
  recommenderOf,
} from '../../recommend/recommenders/index.ts';
import { stage, type Stage, type Context } from '../../core/stage.ts';
import { openTrial, type Trial } from '../../recommend/trial.ts';
import { queryIdsStage, targetPoiIdsStage } from '../../recommend/ids.ts';
import { protocolOf, requireProtocol } from './bound-protocol.ts';
import { answeredQueries, doubtAbout } from './implausible.ts';

const IMPORTED_COLOURS = ['#882255', '#6f63c9', '#8c6d31', '#44aa99'];

export interface ComparedMethod {
  name: string;
  /** An imported run's has its digest, which the result's provenance takes as its version. */
  style: MethodStyle & { version?: string };
  rankings: Stage<Rankings>;
}

export const comparedRecommenders = (trial: Trial, methods?: string[]): ComparedMethod[] =>
  Object.entries(methodStyles(methodNames(methods))).map(([name, style]) => ({
    name,
    style,
    rankings: recommenderOf(name).rank(trial),
  }));

/** Those of these recommenders that can run on the trial, and why the others cannot. */
export async function runnableRecommenders(
  context: Context,
  trial: Trial,
  methods?: string[],
): Promise<{ compared: ComparedMethod[]; leftOut: Record<string, string> }> {
  const { results, leftOut } = await forEachMethod(context, methodNames(methods), async (name) => {
    const [compared] = comparedRecommenders(trial, [name]);
    await context.get(compared.rankings);
    return compared;
  });
  return { compared: Object.values(results), leftOut };
}

/** A query that the run leaves out gets an empty list. POIs given as already seen are struck out. */
function importedRankings(trial: Trial, name: string, json: string, digest: string): Stage<Rankings> {
  const { params, queries } = trial;
  const cities = trial.cities.map((city) => city.name);
  return stage({
    name: 'importedRankings',
    params,
    inputs: { queries, queryIds: queryIdsStage(trial), poiIds: targetPoiIdsStage(trial) },
    scope: [digest, name, cities],
    compute({ queries: { target, seen, truth }, queryIds, poiIds }) {
      const lists = new Map<string, string[]>(JSON.parse(json));
      const numbers = poiIds.map(
        ({ ids, numbered }) => new Map([ids, numbered].flatMap((own) => own.map((id, poi) => [id, poi]))),
      );
      const ranked = packLists(
        queryIds.map((id, query) => {
          const [items, own, given] = [lists.get(id) ?? [], numbers[target[query]], listAt(seen, query)];
          const unknown = items.find((item) => own.get(item) === undefined);
          if (unknown)
            throw new UserError(
              `The run "${name}" names ${unknown}, which is no POI of ${cities[target[query]]} under these parameters. Use those that its POIs were exported with.`,
            );
          return items.map((item) => own.get(item)!).filter((poi) => !given.includes(poi));
        }),
      );
      return { ...ranked, hits: ranksIn(ranked, truth) };
    },
  });
}

async function countAnswered(context: Context, rankings: Stage<Rankings>): Promise<[number, number]> {
  const lists = await context.get(rankings);
  return [answeredQueries(lists).length, listCount(lists)];
}

/** The imported runs that fit this trial, and a note on each that does not wholly. */
export async function comparedRuns(
  context: Context,
  trial: Trial,
  wanted?: Record<string, string>,
): Promise<{ compared: ComparedMethod[]; notes: string[] }> {
  const compared: ComparedMethod[] = [];
  const notes: string[] = [];
  const present = protocolOf(context.workspace, trial.params);
  for (const [at, { name, lists, protocol, digest }] of readImportedRuns(
    context.workspace,
    wanted,
  ).entries()) {
    const rankings = importedRankings(trial, name, lists, digest);
    try {
      requireProtocol(name, protocol, present);
      const [answered, all] = await countAnswered(context, rankings);
      if (answered === 0) throw new UserError(`The run "${name}" answers none of these queries.`);
      if (answered < all)
        notes.push(`The run "${name}" has no list for ${all - answered} of ${all} queries, which score 0.`);
      if (!protocol.citiesHash)
        notes.push(
          `It is not known which parameters the run "${name}" was made under. Import it again with them.`,
        );
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      notes.push(`Not scored: ${reasonOf(error)}`);
      continue;
    }
    const doubt = await doubtAbout(context, trial, name, rankings);
    if (doubt) notes.push(doubt);
    const style = {
      label: `${name} (imported)`,
      description: 'An imported TREC run.',
      colour: IMPORTED_COLOURS[at % IMPORTED_COLOURS.length],
      version: digest,
    };
    compared.push({ name: IMPORTED + name, style, rankings });
  }
  return { compared, notes };
}

/** Stores a file's runs, if all of them fit the corpus under these parameters. */
export async function importRuns(
  context: Context,
  file: string,
  params: Params,
  encoding?: string,
): Promise<ImportedRun[]> {
  const runs = await context.work('statistics', 'readTrecRuns', { file, encoding });
  const protocol = protocolOf(context.workspace, params);
  const trial = await openTrial(context, params);
  const imported: ImportedRun[] = [];
  for (const { name, lists } of runs) {
    const json = JSON.stringify([...lists]);
    const rankings = importedRankings(trial, name, json, listsDigest(json));
    const [queries] = await countAnswered(context, rankings);
    if (queries === 0)
      throw new UserError(
        `The run "${name}" answers none of this corpus’s queries. Take their ids from the exported qrels; it has "${[...lists.keys()][0]}".`,
      );
    imported.push({
      name,
      queries,
      replaces: importedRunNames(context.workspace).includes(name),
      doubt: await doubtAbout(context, trial, name, rankings),
    });
  }
  writeImportedRuns(context.workspace, runs, protocol);
  return imported;
}
