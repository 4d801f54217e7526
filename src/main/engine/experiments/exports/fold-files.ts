// A trial's folds, for other programs to train on.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { UserError } from '../../../../shared/errors.ts';
import { foldFiles, type NamedFold } from '../../../export/fold.ts';
import { inPieces } from '../../../export/pieces.ts';
import { recBoleFiles } from '../../../export/recbole.ts';
import { writeFolder, type Content } from '../../../export/write.ts';
import type { Context } from '../../core/stage.ts';
import { trialNotes } from '../../corpus/trial-notes.ts';
import { settingsOf } from '../../recommend/added/recommender.ts';
import { addedMethods } from '../../recommend/added/registry.ts';
import { namedFold } from '../../recommend/named-fold.ts';
import { methodNames } from '../../recommend/recommenders/index.ts';
import { openTrial, requireQueries } from '../../recommend/trial.ts';
import { provenanceNotes, type DataRequest } from './provenance.ts';

type Files = [name: string, content: Content][];

/** Folders fold-1 and on, with the answers and a page of notes beside them. */
async function writeFolds(
  context: Context,
  { params: asked, pair, out, what }: DataRequest,
  filesOf: (fold: NamedFold, name: string) => Files,
): Promise<string[]> {
  // Leaving one case out has no training data that all queries could share. No fold holds a neighbour's leak.
  const params = {
    ...asked,
    split: asked.split === 'loo' ? ('folds' as const) : asked.split,
    selfNeighbour: false,
  };
  const trial = await openTrial(context, params, { pair });
  const { notes } = await requireQueries(context, trial);
  const stale = join(out, `fold-${trial.folds.length + 1}`);
  if (existsSync(stale))
    throw new UserError(
      `${resolve(stale)} is left from an export with more folds, and would be taken for one of these. Choose another folder.`,
    );
  const about = [
    `Score what is trained on these folds under split=${params.split}.`,
    ...trialNotes(params, trial.cities, pair),
    ...notes,
    ...provenanceNotes(context, params),
  ];
  async function* files(): AsyncGenerator<Files[number]> {
    const answers = ['query,poi'];
    for (const at of trial.folds.keys()) {
      const [fold, name] = [await namedFold(context, trial, at), `fold-${at + 1}`];
      for (const { id, truth } of fold.queries)
        for (const poi of truth) answers.push(`${id},${fold.ids.pois[poi]}`);
      for (const [file, content] of filesOf(fold, name)) {
        context.signal.throwIfAborted();
        yield [join(name, file), content];
      }
    }
    yield ['answers.csv', inPieces(answers)];
    yield [`about-${what}.txt`, inPieces(about)];
  }
  return writeFolder(out, files());
}

/** If `methods` names one that the user added, params.json is as its command would find it. */
export function writeSplit(context: Context, request: DataRequest): Promise<string[]> {
  const { params, methods } = request;
  const own = addedMethods().find(({ name }) => methodNames(methods).includes(name))?.described;
  return writeFolds(context, request, (fold) =>
    foldFiles(fold, { ...(own && settingsOf(own, params)), seed: params.seed }),
  );
}

/** Each fold is a data set, whose files RecBole wants named after their folder. */
export const writeRecBole = (context: Context, request: DataRequest): Promise<string[]> =>
  writeFolds(context, request, (fold, name) => [
    ...recBoleFiles(fold, request.params.seed).map(([ending, content]): Files[number] => [
      `${name}.${ending}`,
      content,
    ]),
    ...foldFiles(fold, {}).filter(([file]) => file === 'queries.csv'),
  ]);
