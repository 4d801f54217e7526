// LDA's sampler, with each photo's tags as a document, against tomotopy and MALLET.
import type { Result } from '../harness.ts';
import { raceSamplers } from '../samplers.ts';

export default (): Promise<Result> => raceSamplers('photo');
