// Time and peak memory at the size of the paper's crawl. It takes minutes, and 4 GB of disk.
import { runCopies } from '../copies.ts';
import type { Result } from '../harness.ts';

export default async function (): Promise<Result> {
  const run = runCopies(25);
  return { timings: { import: run.import.seconds, evaluate: run.evaluate.seconds }, ...run };
}
