// The recommenders. Every view, command, export and contract test takes them from this table.
import { OPENING_METHODS, type MethodStyle } from '../../../../shared/api/lab.ts';
import { mention, UserError, worded } from '../../../../shared/errors.ts';
import { describeLeftOut } from '../../../../shared/figures/left-out.ts';
import { reasonOf } from '../../../../shared/labels.ts';
import { methods } from '../../../methods/recommend/index.ts';
import type { Context } from '../../core/stage.ts';
import { addedRecommender } from '../added/recommender.ts';
import { addedMethods } from '../added/registry.ts';
import type { Trial } from '../trial.ts';
import { atcf, cf, lda, po, random } from './paper.ts';
import type { Recommender } from './recommender.ts';
import { trained } from './trained.ts';

export const DEFAULT_METHOD = 'kindred';

export function builtInRecommenders(): Record<string, Recommender> {
  const others = Object.keys(methods).filter((name) => name !== 'po');
  return { po, cf, lda, atcf, ...Object.fromEntries(others.map((name) => [name, trained(name)])), random };
}

/** With the user's own. No call may default to these: a command runs only where it is named. */
export function allRecommenders(): Record<string, Recommender> {
  const builtIn = builtInRecommenders();
  const added = addedMethods().filter(({ name }) => !(name in builtIn));
  return {
    ...builtIn,
    ...Object.fromEntries(added.map((method, at) => [method.name, addedRecommender(method, at)])),
  };
}

export const recommenderOf = (name: string): Recommender =>
  builtInRecommenders()[name] ?? allRecommenders()[name];

/** These methods' names, checked, or else the opening ones. */
export function methodNames(wanted = OPENING_METHODS): string[] {
  const known = Object.keys(allRecommenders());
  const unknown = wanted.find((name) => !known.includes(name.toLowerCase()));
  if (unknown !== undefined)
    throw new UserError(
      worded`Unknown method "${mention('method', unknown)}". The methods are: ${known.join(', ')}.`,
    );
  return known.filter((name) => wanted.some((each) => each.toLowerCase() === name));
}

export function methodStyles(names: string[]): Record<string, MethodStyle> {
  const all = allRecommenders();
  const styleOf = ({ label, description, colour, dashed }: MethodStyle): MethodStyle => ({
    label,
    description,
    colour,
    dashed,
  });
  return Object.fromEntries(names.map((name) => [name, styleOf(all[name])]));
}

export interface ByMethod<Result> {
  results: Record<string, Result>;
  /** Why each of the others has none. */
  leftOut: Record<string, string>;
}

/** A method that cannot run, or fails, stops no other. If none can, the first one's reason is the error. */
export async function forEachMethod<Result>(
  { signal }: Context,
  names: string[],
  run: (name: string) => Promise<Result>,
): Promise<ByMethod<Result>> {
  const errors = new Map<string, UserError>();
  const found = await Promise.all(
    names.map(async (name): Promise<[string, Result][]> => {
      try {
        return [[name, await run(name)]];
      } catch (error) {
        if (signal.aborted || !(error instanceof UserError)) throw error;
        errors.set(name, error);
        return [];
      }
    }),
  );
  const failed = names.filter((name) => errors.has(name));
  if (failed.length > 0 && failed.length === names.length)
    throw new UserError(
      worded`${recommenderOf(failed[0]).label} cannot run. ${errors.get(failed[0])!.wording}`,
    );
  return {
    results: Object.fromEntries(found.flat()),
    leftOut: Object.fromEntries(failed.map((name) => [name, reasonOf(errors.get(name))])),
  };
}

export const leftOutNotes = (leftOut: Record<string, string>): string[] =>
  describeLeftOut(leftOut, allRecommenders());

/** A built-in method is given a thinned history beside whole training data. A command has one file for both. */
export const thinningNotes = (names: string[]): string[] =>
  addedMethods()
    .filter(({ name }) => names.includes(name))
    .map(
      ({ name }) =>
        `${recommenderOf(name).label} also loses the thinned visits from its training data, unlike the built-in methods.`,
    );

/** What a reader must know of how these methods answered the trial. */
export async function remarksOn(context: Context, trial: Trial, names: string[]): Promise<string[]> {
  const all = allRecommenders();
  const remarks = await Promise.all(names.map((name) => all[name]?.remark?.(context, trial)));
  return [
    ...remarks.filter((remark) => remark !== undefined),
    ...(trial.params.share < 1 ? thinningNotes(names) : []),
  ];
}
