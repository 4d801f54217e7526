// The national parks' photos as plain arrays, for cases that time one kernel.
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { packLists } from '../src/main/methods/math/lists.ts';
import type { TagCorpus } from '../src/main/methods/topics/tag-corpus.ts';
import { data } from './harness.ts';

export interface Park {
  name: string;
  lat: Float64Array;
  lon: Float64Array;
  tagNames: string[];
  corpus: TagCorpus;
}

type Row = Record<'owner' | 'latitude' | 'longitude' | 'tags', string>;

/** Numbers names in the order first seen. */
const numberIn = (numbers: Map<string, number>, name: string): number =>
  numbers.get(name) ?? numbers.set(name, numbers.size).size - 1;

/** Each park's tagged photos. No tag is filtered out. */
export function readParks(): Park[] {
  return readdirSync(data('parks'))
    .filter((file) => file.endsWith('.csv.gz'))
    .map((file) => {
      const text = gunzipSync(readFileSync(data('parks', file))).toString();
      const rows = Papa.parse<Row>(text, { header: true, skipEmptyLines: true }).data.filter(
        (row) => row.tags,
      );
      const authors = new Map<string, number>();
      const vocabulary = new Map<string, number>();
      const author = Int32Array.from(rows, (row) => numberIn(authors, row.owner));
      const tags = packLists(rows.map((row) => row.tags.split(' ').map((tag) => numberIn(vocabulary, tag))));
      return {
        name: file.slice(0, -'.csv.gz'.length),
        lat: Float64Array.from(rows, (row) => Number(row.latitude)),
        lon: Float64Array.from(rows, (row) => Number(row.longitude)),
        tagNames: [...vocabulary.keys()],
        corpus: { vocabularySize: vocabulary.size, authorCount: authors.size, author, tags },
      };
    });
}
