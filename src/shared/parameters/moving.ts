// Which parameters move which results.
import { parameterGroups, type AnyParameterName, type ParameterName, type Params } from './index.ts';

const namesOf = (group: keyof typeof parameterGroups): ParameterName[] =>
  Object.keys(parameterGroups[group]) as ParameterName[];

const filters = namesOf('Corpus filters');
/** A log of check-ins names its POIs, and so has no use for these. */
const mining: ParameterName[] = [
  'nuT',
  'nuV',
  'epsilon',
  'mining',
  'descriptor',
  'bandwidth',
  'minPhotos',
  'minUsers',
  'mergeLimit',
];
const places: ParameterName[] = [
  ...filters,
  ...mining,
  'words',
  'miningSeed',
  'seed',
  'stopTags',
  'keepTags',
];
const matching: ParameterName[] = [...namesOf('Matching'), 'words', 'seed'];
const selection = [...namesOf('Selection'), ...matching];

export const MOVED_BY = {
  corpus: [...filters, 'pairUsers', 'userPhotos'],
  places,
  topics: [...new Set([...places, ...namesOf('ATCF')])].filter((name) => name !== 'ns' && name !== 'metric'),
  trial: [...namesOf('ATCF'), ...namesOf('Protocol'), ...filters, ...namesOf('Photos')],
  matching,
  selection,
  routes: [...new Set([...namesOf('Routes'), ...places, ...selection])].filter(
    (name) => !['r', 'scoreAt', 'studyOurs'].includes(name),
  ),
} satisfies Record<string, ParameterName[]>;

/** Says of a parameter that the other settings, or the corpus, leave it nothing to do. */
export function isIdle(
  name: AnyParameterName,
  { task, split, future, seen, share }: Params,
  checkIns = false,
): boolean {
  if (checkIns && mining.includes(name as ParameterName)) return true;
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
