// Kindred, our own recommender, for a study's queries and for any one traveller.
import { PALETTE } from '../../../../shared/figure.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { foldTag } from '../../../methods/city-photos.ts';
import { listAt, type Lists } from '../../../methods/math/lists.ts';
import { rankByScores } from '../../../methods/recommend/ballot.ts';
import { chancesIn, type Chances } from '../../../methods/recommend/kindred/chances.ts';
import { BLEND } from '../../../methods/recommend/kindred/settings.ts';
import { asStated } from '../../../methods/recommend/kindred/tag-fit.ts';
import { listCities, type City } from '../../../workspace/cities.ts';
import { allOf, stage, type Stage, type Context } from '../../core/stage.ts';
import { historiesStage } from '../../corpus/places/histories.ts';
import { poisStage } from '../../corpus/places/mining.ts';
import type { Study } from '../study.ts';
import { likenessStage, type Asker } from './kindred-stages.ts';
import type { Recommender } from './recommender.ts';

function rank({ params, cities, pairs, queries, ballots }: Study): Stage<Lists[]> {
  const targets = [...Map.groupBy(pairs, ({ target }) => target)].map(([city, into]) => ({
    city,
    users: [...new Set(into.flatMap(({ users }) => users))],
  }));
  const askersOf = (users: string[]): Asker[] => users.map((user) => ({ user }));
  return stage({
    name: 'kindred',
    params,
    inputs: {
      queries,
      ballots,
      likenesses: allOf(
        targets.map(({ city, users }) => likenessStage(cities, city, params, askersOf(users))),
      ),
      histories: allOf(targets.map(({ city }) => historiesStage(city, params))),
      pois: allOf(targets.map(({ city }) => poisStage(city, params))),
    },
    compute(inputs) {
      // A user's scores in a city are the same from every source, so each is found once.
      const scorers = new Map(
        targets.map(({ city, users }, at) => {
          const chances = chancesIn(inputs.histories[at], inputs.pois[at], BLEND);
          const likenessOf = new Map(users.map((user, asker) => [user, inputs.likenesses[at][asker]]));
          const known = new Map<string, Float64Array>();
          const scoresOf = (user: string, seen: Int32Array): Float64Array =>
            known.get(user) ?? known.set(user, chances(likenessOf.get(user)!, seen).scores).get(user)!;
          return [city, scoresOf];
        }),
      );
      return inputs.queries.map(({ users, asking, seen, poiCount }, at) =>
        rankByScores(inputs.ballots[at], poiCount, (query, scores) =>
          scores.set(scorers.get(pairs[at].target)!(users[asking[query]], listAt(seen, query))),
        ),
      );
    },
  });
}

export const kindred: Recommender = {
  label: 'Kindred',
  description:
    'Cicerone’s own: all the city’s visitors vote, weighted by how like you they are in tags, places and habits, and by what you have seen so far.',
  colour: PALETTE.vermilion,
  rank,
};

/** One traveller's chances at each of a city's POIs, and what raised them. Seen POIs keep a score. */
export async function kindredChances(
  { workspace, get }: Pick<Context, 'workspace' | 'get'>,
  city: City,
  params: Params,
  { user, tags = [], seen = [] }: Asker & { seen?: number[] },
): Promise<Chances> {
  const [[likeness], histories, pois] = await Promise.all([
    get(likenessStage(listCities(workspace), city, params, [{ user, tags: tags.map(foldTag) }])),
    get(historiesStage(city, params)),
    get(poisStage(city, params)),
  ]);
  return chancesIn(
    histories,
    pois,
    BLEND,
  )(tags.length > 0 ? { ...likeness, ...asStated(likeness) } : likeness, seen);
}
