import { recommenderOf } from '../../src/main/engine/recommend/recommenders/index.ts';
import { openTrial } from '../../src/main/engine/recommend/trial.ts';
import { listAt } from '../../src/main/methods/math/lists.ts';
import { paramsSchema } from '../../src/shared/parameters/index.ts';

/** Each query of a trial, with the whole list that a method gives it. */
export const listsOf = (engine, method, params, pair = undefined) =>
  engine.run(async (job) => {
    const trial = await openTrial(job, paramsSchema.parse(params), { pair, measures: ['map@1000'] });
    const [queries, rankings] = await Promise.all([
      job.get(trial.queries),
      job.get(recommenderOf(method).rank(trial)),
    ]);
    return queries.ids.map((user, query) => ({
      user,
      source: trial.cities[queries.source[query]].key,
      target: trial.cities[queries.target[query]].key,
      fold: queries.fold[query],
      seen: [...listAt(queries.seen, query)],
      truth: [...listAt(queries.truth, query)],
      list: [...listAt(rankings, query)],
    }));
  });
