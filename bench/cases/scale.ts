// How import and evaluation grow from the parks to ten times the parks.
import { runCopies } from '../copies.ts';
import type { Result } from '../harness.ts';

export default async function (): Promise<Result> {
  const [one, ten] = [runCopies(1), runCopies(10)];
  const growth = (step: 'import' | 'evaluate'): object => ({
    seconds: ten[step].seconds / one[step].seconds,
    cpuSeconds: ten[step].cpuSeconds / one[step].cpuSeconds,
  });
  return {
    timings: {
      'import 1×': one.import.seconds,
      'import 10×': ten.import.seconds,
      'evaluate 1×': one.evaluate.seconds,
      'evaluate 10×': ten.evaluate.seconds,
    },
    growth: { queries: ten.queries / one.queries, import: growth('import'), evaluate: growth('evaluate') },
    one,
    ten,
  };
}
