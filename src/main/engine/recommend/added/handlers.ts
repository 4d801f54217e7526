import { realpathSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import type { AddedMethodInfo, methodsCalls } from '../../../../shared/api/methods.ts';
import { UserError } from '../../../../shared/errors.ts';
import type { Handlers } from '../../core/job.ts';
import { allRecommenders } from '../recommenders/index.ts';
import { readMethodFile } from './method-file.ts';
import { addedMethods, registerMethod, unregisterMethod, type AddedMethod } from './registry.ts';
import { sourcesOf } from './sources.ts';

function infoOf({ name, file, described, problem }: AddedMethod): AddedMethodInfo {
  if (!described) return { name, file, command: [], parameters: {}, files: [], problem };
  const defaults = Object.entries(described.parameters).map(([own, parameter]) => [own, parameter.default]);
  return {
    name,
    file,
    command: described.command,
    parameters: Object.fromEntries(defaults),
    files: [...sourcesOf(file, described).keys()].map((source) => relative(dirname(file), source)),
  };
}

export const handlers: Handlers<typeof methodsCalls> = {
  'methods.list': () => addedMethods().map(infoOf),

  'methods.add'(input) {
    const described = readMethodFile(resolve(input.file));
    const { name, label } = described;
    const file = realpathSync(input.file);
    const earlier = addedMethods().find((method) => method.name === name);
    if (earlier?.described && earlier.file !== file)
      throw new UserError(
        `${earlier.file} is added as "${name}" already. Remove that method, or give this one another name.`,
      );
    const all = allRecommenders();
    if (!earlier && name in all)
      throw new UserError(`"${name}" is taken by a built-in method. Give yours another name.`);
    // Tables and tests tell methods apart by their labels.
    if (Object.keys(all).some((other) => other !== name && all[other].label === label))
      throw new UserError(`Another method is labelled "${label}". Give yours another label.`);
    registerMethod(name, file);
    return infoOf({ name, file, described });
  },

  'methods.remove'({ name }) {
    const names = addedMethods().map((method) => method.name);
    if (!names.includes(name.toLowerCase()))
      throw new UserError(
        `You have added no method "${name}".${names.length > 0 ? ` Yours are: ${names.join(', ')}.` : ''}`,
      );
    unregisterMethod(name.toLowerCase());
    return null;
  },
};
