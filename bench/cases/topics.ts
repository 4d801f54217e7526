// The author-topic model's sampler, with each author's tags as a document, against tomotopy and MALLET.
import type { Result } from '../harness.ts';
import { raceSamplers } from '../samplers.ts';

export default (): Promise<Result> => raceSamplers('author');
