import { timeFeatures } from '../features.ts';
import { data, type Result } from '../harness.ts';

export default (): Promise<Result> => timeFeatures(['import', data('parks')]);
