// Builds every item in turn, and shows each as it is ready.
import { parse, resolve } from 'node:path';
import type { DemoRecipe } from '../../../../shared/api/demo.ts';
import type { ReproducedItem, Reproduction } from '../../../../shared/api/reproduce.ts';
import { UserError } from '../../../../shared/errors.ts';
import { PAPERS } from '../../../../shared/figures/reproduction.ts';
import { LEAK_NOTE } from '../../../../shared/leak-note.ts';
import { changedParams, type Params } from '../../../../shared/parameters/index.ts';
import { addNotes, withProvenance } from '../../../../shared/provenance.ts';
import { readSetting } from '../../../workspace/settings.ts';
import type { Job } from '../../core/job.ts';
import { demoPath } from '../../corpus/demo/demo-file.ts';
import { provenanceNow } from '../provenance/trace.ts';
import type { ReproduceItem } from './item.ts';
import { reproduceItems } from './items.ts';
import { openingParams } from '../../../../shared/check-ins.ts';
import { reasonOf } from '../../../../shared/labels.ts';
import { holdsCheckIns } from '../../../workspace/check-ins.ts';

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
  const provenance = provenanceNow(workspace, 'reproduce.run', { params, only });
  const items: ReproducedItem[] = chosen.map(({ build: _build, ...heading }) => heading);
  const demo = readSetting<DemoRecipe>(workspace, 'demo');
  const reproduction = {
    corpus: {
      checkIns: holdsCheckIns(workspace),
      name: parse(workspace.name).name,
      synthetic: provenance.synthetic,
      hash: provenance.corpusHash,
      demo: resolve(workspace.name) === demoPath(demo) ? demo : undefined,
    },
    params: { ...changedParams(params), ...changedParams(params, openingParams(holdsCheckIns(workspace))) },
    appVersion: provenance.appVersion,
    only,
    items,
  };
  for (const [at, { paper, label, title, build }] of chosen.entries()) {
    const progress = (_step?: string, fraction = 0): void =>
      job.progress(`${PAPERS[paper].name}, ${label}: ${title}`, (at + fraction) / chosen.length);
    job.partial(() => reproduction);
    progress();
    try {
      const finding = await build({ ...job, progress, partial: () => {} }, params);
      // Most items rest on no recommender, and so cannot leak. The others say so themselves.
      const shown = finding.shown.map((item) =>
        withProvenance(
          { ...item, notes: addNotes(item.notes, item.standalone ? [] : provenance.dataNotes) },
          { ...provenance, leaky: provenance.leaky && item.notes.includes(LEAK_NOTE) },
        ),
      );
      Object.assign(items[at], finding, { shown });
    } catch (error) {
      job.signal.throwIfAborted();
      if (!(error instanceof UserError)) throw error;
      items[at].lacks = reasonOf(error);
    }
  }
  return reproduction;
}
