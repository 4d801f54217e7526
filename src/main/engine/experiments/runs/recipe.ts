// A recipe: a run as one small file, with no data or paths, which someone else can repeat.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { namesAny } from '../../../../shared/api/methods.ts';
import type { Rerun, Run } from '../../../../shared/api/runs.ts';
import { UserError } from '../../../../shared/errors.ts';
import { SYNTHETIC_NOTE } from '../../../../shared/figure.ts';
import { valueSchema } from '../../../../shared/parameters/index.ts';
import { warningsOf } from '../../../../shared/provenance.ts';
import type { CallInput } from '../../../../shared/recommending.ts';
import { writeOut } from '../../../export/write.ts';
import { textSource } from '../../../import/table/source.ts';
import { wholeText } from '../../../import/table/text.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import type { Job } from '../../core/job.ts';
import { addedMethods } from '../../recommend/added/registry.ts';
import { allRecommenders } from '../../recommend/recommenders/index.ts';
import { corpusHash, filesHash, partHashes } from '../provenance/corpus-hash.ts';
import { filesOf, portable } from '../provenance/trace.ts';
import { numbersIn } from './numbers.ts';
import { rerun } from './rerun.ts';
import { paramsAsMeant } from './stored.ts';

const FORMAT = 1;
const MOST_EXPECTED = 1000;
const MOST_BYTES = 2 ** 23;
const MOST_NAMED = 6;
/** Positions, and numbers by place or query, are the data's own. Intervals follow from the same scores as their means. */
const LEFT_OUT = /\.(lat|lon|low|high)$|\.visits\.|^heldOut\./;

const recipeSchema = z.object({
  ciceroneRecipe: z.literal(FORMAT),
  name: z.string(),
  notes: z.array(z.string()),
  appVersion: z.string(),
  versions: z.record(z.string(), z.union([z.number(), z.string()])),
  call: z.string(),
  input: z.looseObject({ params: z.record(z.string(), valueSchema) }),
  data: z.object({
    /** The synthetic label, or the public data sets' credits. */
    credits: z.array(z.string()),
    hash: z.string(),
    casesHash: z.string().optional(),
    /** The hash of each city, spot or file. Empty if the data had changed since the run. */
    parts: z.record(z.string(), z.string()),
  }),
  expected: z.record(z.string(), z.number()).refine((numbers) => Object.keys(numbers).length > 0),
});
type Recipe = z.infer<typeof recipeSchema>;

function presentData(workspace: Workspace, files: string[]): Pick<Recipe['data'], 'hash' | 'parts'> {
  if (files.length === 0) return { hash: corpusHash(workspace), parts: partHashes(workspace) };
  const found = files.filter((file) => existsSync(file));
  const parts = Object.fromEntries(found.map((file) => [`file ${basename(file)}`, filesHash([file])]));
  return { hash: filesHash(found), parts };
}

export function writeRecipe(workspace: Workspace, run: Run, file: string): Promise<string> {
  const { name, appVersion, versions, call, input, dataNotes, corpusHash: hash, casesHash } = portable(run);
  const present = presentData(workspace, run.files);
  const numbers = [...numbersIn(run.result)].filter(([path]) => !LEFT_OUT.test(path));
  const every = Math.ceil(numbers.length / MOST_EXPECTED);
  const recipe: Recipe = {
    ciceroneRecipe: FORMAT,
    name,
    notes: warningsOf(run),
    appVersion,
    versions,
    call,
    input: input as never,
    data: { credits: dataNotes, hash, casesHash, parts: present.hash === hash ? present.parts : {} },
    expected: Object.fromEntries(numbers.filter((_, at) => at % every === 0)),
  };
  return writeOut(file, `${JSON.stringify(recipe, null, 2)}\n`);
}

async function readRecipe(file: string, encoding?: string): Promise<Recipe> {
  const source = textSource(file, encoding);
  const notOne = (cause: string): UserError =>
    new UserError(`${file} is not a recipe: ${cause}. "cicerone export recipe" writes one.`);
  if (source.size > MOST_BYTES) throw notOne('it is too large');
  const content = await wholeText(source);
  const json = await Promise.try(() => JSON.parse(content)).catch(() =>
    Promise.reject(notOne('it is not whole JSON')),
  );
  if (json?.ciceroneRecipe > FORMAT)
    throw new UserError(`${file} was written by a newer Cicerone. Update Cicerone to run it.`);
  const { data, error } = recipeSchema.safeParse(json);
  if (error) throw notOne(`"${error.issues[0].path.join('.') || 'ciceroneRecipe'}" is missing or wrong`);
  return data;
}

/** The files that a recipe names are looked for in its own folder, and nowhere else. */
function inputBeside({ call, input, data }: Recipe, file: string): CallInput {
  const beside = (name: string): string => {
    const path = join(dirname(file), basename(name));
    if (existsSync(path)) return path;
    throw new UserError(`The recipe needs the file ${basename(name)}. Put it beside ${file}.`);
  };
  const located = Object.entries(input).map(([field, value]) => {
    const isFile = typeof value === 'string' && filesOf(call, { [field]: value }).length > 0;
    return [field, isFile ? beside(value) : value];
  });
  const params = paramsAsMeant(input.params);
  return {
    ...Object.fromEntries(located),
    params: { ...params, cases: data.casesHash ? beside(String(params.cases)) : '' },
  };
}

function describeOtherData({ credits, parts }: Recipe['data'], present: Record<string, string>): string {
  const [wanted, here] = [Object.keys(parts), Object.keys(present)];
  const listed = (heading: string, names: string[]): string | false =>
    names.length > 0 &&
    `${heading}: ${names.slice(0, MOST_NAMED).join(', ')}${names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : ''}.`;
  return [
    'The data here is not the recipe’s.',
    listed(
      'Missing',
      wanted.filter((name) => !here.includes(name)),
    ),
    listed(
      'Different',
      wanted.filter((name) => here.includes(name) && present[name] !== parts[name]),
    ),
    wanted.length > 0 &&
      listed(
        'Not in the recipe',
        here.filter((name) => !wanted.includes(name)),
      ),
    ...credits.map((credit) =>
      credit === SYNTHETIC_NOTE
        ? 'It was made on synthetic data.'
        : credit.replace(/^Data:/, 'It was made on:'),
    ),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Someone else's file may start one of the user's commands only if that is the very code that it was made with. */
function requireSameCode({ input: { params: _params, ...input }, versions }: Recipe): void {
  const all = allRecommenders();
  const other = addedMethods().find(
    ({ name }) => namesAny(input, [name]) && versions[name] !== all[name].version,
  );
  if (!other) return;
  throw new UserError(
    `Your method "${other.name}" has other code than the recipe’s: version ${all[other.name].version}, not ${versions[other.name] ?? 'stated'}. Nothing was run.`,
  );
}

export async function rerunRecipe(job: Job, file: string, encoding?: string): Promise<Rerun> {
  const recipe = await readRecipe(file, encoding);
  requireSameCode(recipe);
  const input = inputBeside(recipe, file);
  const present = presentData(job.workspace, filesOf(recipe.call, input));
  const otherData = describeOtherData(recipe.data, present.parts);
  try {
    const recorded = { ...recipe, input, corpusHash: recipe.data.hash, casesHash: recipe.data.casesHash };
    const outcome = await rerun(job, recorded, new Map(Object.entries(recipe.expected)), otherData);
    return { ...outcome, verdict: `Recipe ${basename(file)}: ${outcome.verdict}` };
  } catch (error) {
    if (!(error instanceof UserError) || job.signal.aborted || present.hash === recipe.data.hash) throw error;
    throw new UserError([...error.wording, ` ${otherData}`]);
  }
}
