import { timeFeatures } from '../features.ts';
import type { Result } from '../harness.ts';

export default (): Promise<Result> => timeFeatures(['demo']);
