// Whole commands against the first release, in CPU time: two SYNTHETIC cities that share 20,000 users, and the parks.
import assert from 'node:assert/strict';
import { PAPER_TOPICS } from '../../src/shared/parameters/atcf.ts';
import { cliEntry, newWorkspaceFile } from '../../test/support/engine.ts';
import { measuredWith, type Measured } from '../copies.ts';
import { data, type Result } from '../harness.ts';
import { buildRelease, RELEASE } from '../release.ts';
import { twoCities } from '../synthetic.ts';

/** Kindred is another method now, so it alone is not compared. */
const UNCHANGED = ['po', 'cf', 'lda', 'atcf', 'random'];

/** The release knew only the paper's topics. */
const SAME_TOPICS = Object.entries(PAPER_TOPICS).flatMap(([name, value]) => ['--set', `${name}=${value}`]);

function runAll(cli: string, cities: string) {
  const run = (workspace: string, ...words: string[]) =>
    measuredWith(cli, [...words, '--workspace', workspace, ...(cli === cliEntry ? SAME_TOPICS : [])]);
  const [shared, parks] = [newWorkspaceFile(), newWorkspaceFile()];
  run(shared, 'import', cities);
  run(parks, 'import', data('parks'));
  const [evaluate, evaluation] = run(shared, 'evaluate');
  const [recommend] = run(shared, 'recommend');
  run(parks, 'evaluate');
  const [sparsity, { thinned }] = run(parks, 'sparsity');
  const scores = [evaluation, ...thinned.points].map(({ queries, methods }) => [
    queries,
    ...UNCHANGED.map((name) => methods[name].map),
  ]);
  return { costs: { evaluate, recommend, sparsity } as Record<string, Measured>, scores };
}

export default function (): Result {
  const cities = twoCities();
  const [now, then] = [cliEntry, buildRelease()].map((cli) => runAll(cli, cities));
  assert.deepEqual(now.scores, then.scores, 'The two sides scored differently.');
  const commands = Object.keys(now.costs);
  const ratios = Object.fromEntries(
    commands.map((name) => [name, then.costs[name].cpuSeconds / now.costs[name].cpuSeconds]),
  );
  return {
    timings: Object.fromEntries(
      commands.flatMap((name) => [
        [name, now.costs[name].cpuSeconds],
        [`${name} at ${RELEASE}`, then.costs[name].cpuSeconds],
      ]),
    ),
    ratios,
    now: now.costs,
    release: then.costs,
  };
}
