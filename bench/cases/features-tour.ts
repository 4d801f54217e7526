import { timeFeatures } from '../features.ts';
import type { Result } from '../harness.ts';
import { tourSized } from '../synthetic.ts';

export default (): Promise<Result> => timeFeatures(['import', tourSized()]);
