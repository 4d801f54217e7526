// How a corpus of check-ins differs from one of photos: in its thresholds, and in its words.
import type { Params } from './parameters/index.ts';

/** People photograph one sight many times, and check in once. The paper's six rows a city would leave few pairs. */
export const CHECK_IN_PARAMS = { userPhotos: 3 } satisfies Partial<Params>;

/** What a corpus has in place of the defaults. */
export const openingParams = (holdsCheckIns?: boolean): Partial<Params> =>
  holdsCheckIns ? CHECK_IN_PARAMS : {};

/** Rewords Cicerone's own text about a corpus. It is not for text with a user's words in it. */
export const corpusWords =
  (holdsCheckIns?: boolean) =>
  (text: string): string =>
    holdsCheckIns
      ? text.replaceAll(/\b([pP])hoto(?=s?\b)/g, (_, first) => (first === 'p' ? 'visit' : 'Visit'))
      : text;
