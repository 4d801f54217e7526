// Hashes that stand for the data, and are the same on every machine that has it.
import { createHash, hash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import type { Params } from '../../../../shared/parameters/index.ts';
import { listCities } from '../../../workspace/cities.ts';
import { listVectorParts } from '../../../workspace/imported-vectors.ts';
import { listSpots } from '../../../workspace/spots.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import { ownModel } from '../../corpus/vision/model.ts';

const DIGITS = 16;

/** Each part's name and content. Stored runs hold a hash of the contents, so their form must not change. */
const partsOf = (workspace: Workspace): [name: string, content: unknown][] => [
  ...listCities(workspace).map(({ key, fingerprint }): [string, unknown] => [
    `city ${key}`,
    [key, fingerprint],
  ]),
  ...listSpots(workspace).map(({ key, revision, labelRevision, southern }): [string, unknown] => [
    `spot ${key}`,
    { name: key, revision, labelRevision, southern },
  ]),
  ...listVectorParts(workspace).map(({ moments }, at): [string, unknown] => [
    `imported vectors ${at + 1}`,
    [...moments.mean, ...moments.deviation].map(Math.fround),
  ]),
  ...[ownModel(workspace) ?? []].flat().map(({ id }): [string, unknown] => ['own image model', id]),
];

const hashOf = (content: unknown): string => hash('sha256', JSON.stringify(content)).slice(0, DIGITS);

/** Of the workspace's photos, travelogues, vectors and own image model. */
export const corpusHash = (workspace: Workspace): string =>
  hashOf(partsOf(workspace).map(([, content]) => content));

export const partHashes = (workspace: Workspace): Record<string, string> =>
  Object.fromEntries(partsOf(workspace).map(([name, content]) => [name, hashOf(content)]));

export const filesHash = (files: string[]): string =>
  files
    .reduce((sum, file) => sum.update(readFileSync(file)), createHash('sha256'))
    .update('[]')
    .digest('hex')
    .slice(0, DIGITS);

/** Of the photos and visits alone. */
export const citiesHash = (workspace: Workspace): string =>
  hashOf(listCities(workspace).map(({ key, fingerprint }) => [key, fingerprint]));

/** Of the file of test cases, where one is named and exists. */
export const casesHash = ({ cases }: Params): string | undefined =>
  cases && statSync(cases, { throwIfNoEntry: false })?.isFile() ? filesHash([cases]) : undefined;
