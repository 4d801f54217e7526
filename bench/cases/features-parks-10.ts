import { join } from 'node:path';
import { scratchFolder } from '../../test/support/scratch.ts';
import { writeCopies } from '../copies.ts';
import { timeFeatures } from '../features.ts';
import type { Result } from '../harness.ts';

export default function (): Promise<Result> {
  const file = join(scratchFolder(), 'photos.csv');
  writeCopies(file, 10);
  return timeFeatures(['import', file]);
}
