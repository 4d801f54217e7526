// The methods that are compared: our recommenders, and the runs that the user imported.
import { hash } from 'node:crypto';
import type { MethodStyle } from '../../../../shared/api/lab.ts';
import type { ImportedRun } from '../../../../shared/api/statistics.ts';
import { UserError } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { lengthOf, listAt, packLists, type Lists } from '../../../methods/math/lists.ts';
import { readImportedRuns, writeImportedRuns } from '../../../workspace/imported-runs.ts';
import { methodStyles } from '../../recommend/evaluate.ts';
import { methodNames, recommenders } from '../../recommend/recommenders/index.ts';
import { allOf, stage, type Stage, type Context } from '../../core/stage.ts';
import { openStudy, type Study } from '../../recommend/study.ts';
import { namedQueriesStage, poiIdsStage } from './ids.ts';

const IMPORTED_COLOURS = ['#882255', '#6f63c9', '#8c6d31', '#44aa99'];

export interface ComparedMethod {
  name: string;
  style: MethodStyle;
  rankings: Stage<Lists[]>;
}

export const comparedRecommenders = (study: Study, methods?: string[]): ComparedMethod[] =>
  Object.entries(methodStyles(methodNames(methods))).map(([name, style]) => ({
    name,
    style,
    rankings: recommenders[name].rank(study),
  }));

/** A query that the run leaves out gets an empty list. POIs given as already seen are struck out. */
function importedRankings(study: Study, name: string, json: string): Stage<Lists[]> {
  const { params, pairs, queries } = study;
  return stage({
    name: 'importedRankings',
    params,
    inputs: {
      queries,
      named: namedQueriesStage(study),
      ids: allOf(pairs.map(({ target }) => poiIdsStage(target, params))),
    },
    scope: hash('sha1', json),
    compute(inputs) {
      const lists = new Map<string, string[]>(JSON.parse(json));
      const numbers = inputs.ids.map((ids) => new Map(ids.map((id, poi) => [id, poi])));
      const ranked = pairs.map((): number[][] => []);
      for (const { id, pair, at, target } of inputs.named) {
        const items = lists.get(id) ?? [];
        const unknown = items.find((item) => !numbers[pair].has(item));
        if (unknown)
          throw new UserError(
            `The run "${name}" names ${unknown}, which is no POI of ${target.name} under these parameters. Use those that its POIs were exported with.`,
          );
        const seen = listAt(inputs.queries[pair].seen, at);
        ranked[pair].push(items.map((item) => numbers[pair].get(item)!).filter((poi) => !seen.includes(poi)));
      }
      return ranked.map(packLists);
    },
  });
}

async function countAnswered(
  context: Context,
  study: Study,
  rankings: Stage<Lists[]>,
): Promise<[number, number]> {
  const [named, lists] = await Promise.all([context.get(namedQueriesStage(study)), context.get(rankings)]);
  return [named.filter(({ pair, at }) => lengthOf(lists[pair], at) > 0).length, named.length];
}

/** The imported runs that fit this study, and a note on each that does not wholly. */
export async function comparedRuns(
  context: Context,
  study: Study,
): Promise<{ compared: ComparedMethod[]; notes: string[] }> {
  const compared: ComparedMethod[] = [];
  const notes: string[] = [];
  for (const [at, { name, lists }] of readImportedRuns(context.workspace).entries()) {
    const rankings = importedRankings(study, name, lists);
    try {
      const [answered, all] = await countAnswered(context, study, rankings);
      if (answered === 0) throw new UserError(`The run "${name}" answers none of these queries.`);
      if (answered < all)
        notes.push(`The run "${name}" has no list for ${all - answered} of ${all} queries, which score 0.`);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      notes.push(`Not scored: ${error.message}`);
      continue;
    }
    const style = {
      label: `${name} (imported)`,
      description: 'An imported TREC run.',
      colour: IMPORTED_COLOURS[at % IMPORTED_COLOURS.length],
    };
    compared.push({ name: `trec:${name}`, style, rankings });
  }
  return { compared, notes };
}

/** Stores a file's runs, if all of them fit the corpus under these parameters. */
export async function importRuns(context: Context, file: string, params: Params): Promise<ImportedRun[]> {
  const runs = await context.work('statistics', 'readTrecRuns', file);
  const study = await openStudy(context, params);
  const imported: ImportedRun[] = [];
  for (const { name, lists } of runs) {
    const [queries] = await countAnswered(
      context,
      study,
      importedRankings(study, name, JSON.stringify([...lists])),
    );
    if (queries === 0)
      throw new UserError(
        `The run "${name}" answers none of this corpus’s queries. Take their ids from the exported qrels; it has "${[...lists.keys()][0]}".`,
      );
    imported.push({ name, queries });
  }
  writeImportedRuns(context.workspace, runs);
  return imported;
}
