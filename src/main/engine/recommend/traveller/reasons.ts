// The reason behind a list: the traveller's neighbours, and the topics or POIs that make them so.
import type { TopicModelName } from '../../../../shared/api/topics.ts';
import type { Reason } from '../../../../shared/api/traveller.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import type { Profiles } from '../../../methods/recommend/profiles.ts';
import type { City } from '../../../workspace/cities.ts';
import type { Context } from '../../core/stage.ts';
import { namedPois } from '../../corpus/places/named-pois.ts';
import { topicListStage } from '../topics/topic-report.ts';
import { neighboursOf, profileAt, type Voters } from './voters.ts';

const TOPICS_SHOWN = 5;
const TAGS_A_TOPIC = 6;

/** The methods in which similar users vote. */
export type VotingMethod = 'cf' | TopicModelName;
export const isVoting = (method: string): method is VotingMethod => ['cf', 'lda', 'atcf'].includes(method);

export interface Comparison {
  source: City;
  voters: Voters;
  profiles: Profiles;
  asker: number;
}

export async function reasonFor(
  context: Context,
  params: Params,
  method: VotingMethod,
  { source, voters, profiles, asker }: Comparison,
): Promise<Reason> {
  const candidates = voters.users.length - (asker < voters.users.length && !params.selfNeighbour ? 1 : 0);
  if (method === 'cf') {
    const pois = await namedPois(context, source, params);
    return { candidates, neighbours: neighboursOf(voters, profiles, asker, params, (poi) => pois[poi].name) };
  }
  const all = await context.get(
    topicListStage(source, params, { model: method, relevance: 1, top: TAGS_A_TOPIC }),
  );
  const topics = profileAt(profiles, asker)
    .slice(0, TOPICS_SHOWN)
    .map(({ coordinate, share }) => ({ ...all[coordinate], share }));
  return {
    candidates,
    neighbours: neighboursOf(voters, profiles, asker, params, (topic) => String(all[topic].number)),
    profile: { city: source.name, model: method, topics },
  };
}
