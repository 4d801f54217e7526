// Inputs that a stage gets only if it turns out to need them. They are part of its key either way.
import { allOf, type Stage } from './stage.ts';

/** Gives the stages themselves, not their results. */
export const deferred = <Result>(stages: Stage<Result>[]): Stage<Stage<Result>[]> => ({
  key: `deferred ${allOf(stages).key}`,
  transient: true,
  compute: async () => stages,
});

/** Stages whose number is not known beforehand. They must differ in nothing but their index. */
export const family = <Result>(
  member: (index: number) => Stage<Result>,
): Stage<(index: number) => Stage<Result>> => ({
  key: `family ${member(0).key}`,
  transient: true,
  compute: async () => member,
});
