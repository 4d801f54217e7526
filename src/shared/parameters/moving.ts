// Which parameters move which results.
import { parameterGroups, type AnyParameterName, type ParameterName, type Params } from './index.ts';

const namesOf = (group: keyof typeof parameterGroups): ParameterName[] =>
  Object.keys(parameterGroups[group]) as ParameterName[];

const filters = namesOf('Corpus filters');
const topicModel: ParameterName[] = ['nz', 'tagOnce', 'tagUsers', 'alpha', 'iterations'];
const places = [...filters, ...namesOf('Photos'), ...namesOf('ATCF')].filter(
  (name) => !['ns', 'metric', ...topicModel].includes(name),
);
const matching: ParameterName[] = [...namesOf('Matching'), 'words', 'seed'];
const selection = [...namesOf('Selection'), ...matching];

export const MOVED_BY = {
  corpus: [...filters, 'pairUsers', 'userPhotos'],
  places,
  topics: [...places, ...topicModel],
  trial: [...namesOf('ATCF'), ...namesOf('Protocol'), ...filters, ...namesOf('Photos')],
  matching,
  selection,
  routes: [...new Set([...namesOf('Routes'), ...places, ...selection])].filter(
    (name) => !['r', 'scoreAt', 'studyOurs'].includes(name),
  ),
} satisfies Record<string, ParameterName[]>;

/** Says of a parameter that the other settings leave it nothing to do. */
export function isIdle(name: AnyParameterName, { task, split, future, seen, share }: Params): boolean {
  const findsAwayCases = task === 'away' && split !== 'given';
  const isUsed: Partial<Record<string, boolean>> = {
    folds: split === 'folds' || (split === 'time' && future),
    cutoff: split === 'time',
    future: split === 'time',
    cases: split === 'given',
    casePois: findsAwayCases,
    cityCases: findsAwayCases,
    skipHome: !findsAwayCases,
    pairUsers: task === 'pairs',
    seenOrder: seen > 0,
    draw: share < 1,
    keepDroppedTags: share < 1,
  };
  return isUsed[name] === false;
}

/** The task and the split, each followed by what it needs to know. */
export const PROTOCOL_CONTROLS: ParameterName[] = [
  'task',
  'casePois',
  'cityCases',
  'split',
  'folds',
  'cutoff',
  'future',
  'cases',
  'history',
];
