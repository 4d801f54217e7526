import type { Params } from '../../../shared/parameters/index.ts';

/** Describes a stage once for each subject and set of parameters, however many others take it as an input. */
export function memo<Subject extends object, Built>(
  build: (subject: Subject, params: Params) => Built,
): (subject: Subject, params: Params) => Built {
  const byParams = new WeakMap<Params, WeakMap<Subject, Built>>();
  return (subject, params) => {
    if (!byParams.has(params)) byParams.set(params, new WeakMap());
    const built = byParams.get(params)!;
    if (!built.has(subject)) built.set(subject, build(subject, params));
    return built.get(subject)!;
  };
}
