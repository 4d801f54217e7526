// An imported run answers the queries of one protocol. Under another it may know their answers, or lack what others know.
import { UserError } from '../../../../shared/errors.ts';
import { seedOfMining } from '../../../../shared/parameters/atcf.ts';
import type { ParameterName, Params } from '../../../../shared/parameters/index.ts';
import { MOVING_THE_TRUTH } from '../../../../shared/sweep.ts';
import type { BoundProtocol } from '../../../workspace/imported-runs.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import { casesHash, citiesHash } from '../provenance/corpus-hash.ts';

export function protocolOf(workspace: Workspace, params: Params): BoundProtocol {
  const isDealt = params.split === 'folds' || (params.split === 'time' && params.future);
  const isThinned = params.share < 1;
  const names = [
    ...MOVING_THE_TRUTH.filter((name) => name !== 'cases' && (name !== 'seenOrder' || params.seen > 0)),
    'history',
    'future',
    'share',
    ...(isDealt ? ['folds'] : []),
    ...(isThinned ? ['draw', 'keepDroppedTags'] : []),
    ...(isDealt || isThinned || params.seen > 0 ? ['seed'] : []),
  ] as ParameterName[];
  return {
    ...Object.fromEntries(names.map((name) => [name, params[name]])),
    miningSeed: seedOfMining(params),
    citiesHash: citiesHash(workspace),
    casesHash: (params.split === 'given' && casesHash(params)) || '',
  };
}

export function requireProtocol(name: string, bound: BoundProtocol, present: BoundProtocol): void {
  // A parameter that has no say now follows from another that differs, and that one is named.
  const differing = Object.keys(bound).filter((key) => key in present && bound[key] !== present[key]);
  const settings = differing.filter((key) => !key.endsWith('Hash'));
  const under = (protocol: BoundProtocol): string =>
    settings.map((key) => `${key}=${protocol[key]}`).join(', ');
  if (settings.length > 0)
    throw new UserError(`The run "${name}" was imported under ${under(bound)}, not ${under(present)}.`);
  if (differing.length > 0)
    throw new UserError(
      `The ${differing.includes('citiesHash') ? 'photos and visits' : 'test cases'} have changed since the run "${name}" was imported.`,
    );
}
