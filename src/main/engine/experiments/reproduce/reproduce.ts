// Builds every item in turn, and shows each as it is ready.
import { parse } from 'node:path';
import type { ReproducedItem, Reproduction } from '../../../../shared/api/reproduce.ts';
import { UserError } from '../../../../shared/errors.ts';
import { PAPERS } from '../../../../shared/figures/reproduction.ts';
import { changedParams, type Params } from '../../../../shared/parameters/index.ts';
import { isSynthetic } from '../../../workspace/settings.ts';
import { dataNotes, withNotes } from '../exports/data-notes.ts';
import type { Job } from '../../core/job.ts';
import { APP_VERSION } from '../../core/locations.ts';
import { corpusHash } from '../runs/record.ts';
import type { ReproduceItem } from './item.ts';
import { reproduceItems } from './items.ts';

/** By their ids, or by their paper's. */
function chosenItems(only?: string[]): ReproduceItem[] {
  const known = [...Object.keys(PAPERS), ...reproduceItems.map(({ id }) => id)];
  const unknown = only?.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new UserError(`There is no item "${unknown}". Choose from: ${known.join(', ')}.`);
  return reproduceItems.filter(({ id, paper }) => !only || only.includes(id) || only.includes(paper));
}

export async function reproduce(
  job: Job<Reproduction>,
  params: Params,
  only?: string[],
): Promise<Reproduction> {
  const { workspace } = job;
  const chosen = chosenItems(only);
  const notes = dataNotes(workspace);
  const items: ReproducedItem[] = chosen.map(({ build: _build, ...heading }) => heading);
  const reproduction = {
    corpus: {
      name: parse(workspace.name).name,
      synthetic: isSynthetic(workspace),
      hash: corpusHash(workspace),
    },
    params: changedParams(params),
    appVersion: APP_VERSION,
    items,
  };
  for (const [at, { paper, label, title, build }] of chosen.entries()) {
    const progress = (_step?: string, fraction = 0): void =>
      job.progress(`${PAPERS[paper].name}, ${label}: ${title}`, (at + fraction) / chosen.length);
    job.partial(() => reproduction);
    progress();
    try {
      const finding = await build({ ...job, progress, partial: () => {} }, params);
      Object.assign(items[at], finding, {
        shown: finding.shown.map((item) => withNotes(item, notes)),
      });
    } catch (error) {
      job.signal.throwIfAborted();
      if (!(error instanceof UserError)) throw error;
      items[at].lacks = error.message;
    }
  }
  return reproduction;
}
