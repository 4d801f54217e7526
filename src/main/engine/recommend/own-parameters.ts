// Every method's own parameters, and the check of a call's values for them.
import { parameters, type ParameterTable, type Params } from '../../../shared/parameters/index.ts';
import { methodOf, ownNames, ownParameterTable } from '../../../shared/parameters/own.ts';
import { checkValue } from '../../../shared/parameters/text.ts';
import { allRecommenders } from './recommenders/index.ts';

/** The fixed parameters and the methods' own. */
export const knownParameters = (): ParameterTable => ({
  ...parameters,
  ...ownParameterTable(allRecommenders()),
});

/** A stored run may carry the parameter of a method that is gone. It bears on no other, so it is let through. */
export function checkOwnParams(params: Params): void {
  const known = knownParameters();
  for (const name of ownNames(params))
    if (ownNames(known, methodOf(name)).length > 0) checkValue(known, name, params[name]);
}
