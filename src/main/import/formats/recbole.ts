// RecBole's atomic files: tab-separated, under a header of name:type. Cicerone's own percent-encode their tokens.
import { unescape } from 'node:querystring';
import { ATOMIC_TYPE } from '../table/columns.ts';
import { isFilled } from '../table/grid.ts';

export const isAtomic = (header: string[]): boolean =>
  header.some(isFilled) && header.filter(isFilled).every((name) => ATOMIC_TYPE.test(name));

export const fromToken = (token: string): string => (token.includes('%') ? unescape(token) : token);

/** Items stand between spaces, or between commas in the sets whose items have spaces, such as Yelp's. */
export const fromTokens = (tokens: string): string[] =>
  tokens.split(/,|&/.test(tokens) ? ',' : ' ').map(fromToken);

const FOLD_PART = /^(.*\/)?fold-\d+\.(train|test)\.inter$/;

/** The test parts of an export's folds, where there are several: other folds train on those visits, and keep their times. */
export function repeatedTestParts(files: string[]): string[] {
  const parts = files.filter((file) => FOLD_PART.test(file));
  const byExport = Map.groupBy(parts, (file) => file.replace(/(fold-\d+\/)?[^/]*$/, ''));
  return [...byExport.values()].flatMap((own) => {
    const tests = own.filter((file) => file.endsWith('.test.inter'));
    return own.length - tests.length > 1 ? tests : [];
  });
}
