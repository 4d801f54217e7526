// A corpus in numbers: its cities, what the filters drop, its years and its city pairs.
import { DROP_REASONS, type CityCensus, type CorpusSummary, type DropReason } from '../api/corpus.ts';
import { PALETTE, type SeriesFigure, type Table } from '../figure.ts';
import { corpusWords } from '../check-ins.ts';
import { counted, formatCount } from '../wording.ts';

/** Cameras with unset clocks give years from 1864 to 4500. The chart leaves out this share at each end. */
const STRAY_SHARE = 0.001;

/** Users' words are in the rows alone. */
function inCorpusWords(checkIns: boolean, table: Table): Table {
  const say = corpusWords(checkIns);
  return { ...table, title: say(table.title), columns: table.columns.map(say), notes: table.notes.map(say) };
}

export const totalOf = ({ cities }: CorpusSummary, count: (city: CityCensus) => number): number =>
  cities.reduce((all, city) => all + count(city), 0);

export function citiesTable(corpus: CorpusSummary): Table {
  const total = (field: 'stored' | 'photos'): number => totalOf(corpus, (city) => city[field]);
  return inCorpusWords(corpus.checkIns, {
    title: counted(corpus.cities.length, 'city', 'cities'),
    columns: ['City', 'Stored photos', 'Kept photos', 'Users', 'Distinct tags', 'Most by one user'],
    rows: [
      ['All', total('stored'), total('photos'), corpus.users, null, null],
      ...corpus.cities.map((city) => [
        city.name,
        city.stored,
        city.photos,
        city.users,
        city.tags,
        city.mostByOneUser,
      ]),
    ],
    notes: [
      'Users and tags are those of the kept photos. In the first row, a user of several cities counts once.',
    ],
  });
}

export function droppedTable(corpus: CorpusSummary): Table {
  const reasons = Object.keys(DROP_REASONS) as DropReason[];
  const lostUsers = (city: CityCensus): number => city.storedUsers - city.users;
  const counts = [...reasons.map((reason) => (city: CityCensus) => city.dropped[reason]), lostUsers];
  return inCorpusWords(corpus.checkIns, {
    title: 'Photos dropped',
    columns: ['City', ...Object.values(DROP_REASONS), 'Users left with none'],
    rows: [
      ['All', ...counts.map((count) => totalOf(corpus, count))],
      ...corpus.cities.map((city) => [city.name, ...counts.map((count) => count(city))]),
    ],
    notes: [
      'A photo counts under the first reason that applies. Dropped photos stay in the workspace.',
      'In the first row, a user counts once for each city that loses them.',
    ],
  });
}

export function pairsTable({ pairs, pairRule, checkIns }: CorpusSummary): Table {
  return inCorpusWords(checkIns, {
    title: counted(pairs.length, 'city pair'),
    columns: ['First city', 'Second city', 'Users', 'Photos in first', 'Photos in second'],
    rows: pairs.map(({ cities, users, photos }) => [...cities, users, ...photos]),
    notes: [pairRule, 'Each pair is evaluated in both directions.'],
  });
}

export function yearsFigure(corpus: CorpusSummary): SeriesFigure {
  const counts = corpus.cities.flatMap((city) => city.years).sort((a, b) => a.year - b.year);
  const dated = counts.reduce((all, { kept, dropped }) => all + kept + dropped, 0);
  let before = 0;
  const core = counts.filter(({ kept, dropped }) => {
    const start = before;
    before += kept + dropped;
    return before > STRAY_SHARE * dated && start < (1 - STRAY_SHARE) * dated;
  });
  const years = [...new Set(core.map(({ year }) => year))];
  const column = (field: 'kept' | 'dropped'): number[] =>
    years.map((year) => counts.reduce((all, count) => all + (count.year === year ? count[field] : 0), 0));
  const [kept, dropped] = [column('kept'), column('dropped')];
  const unseen =
    totalOf(corpus, (city) => city.stored) - [...kept, ...dropped].reduce((all, count) => all + count, 0);
  const say = corpusWords(corpus.checkIns);
  const uploaded = corpus.cities.filter((city) => city.hasUploadTimes).length;
  const x = years.map(String);
  return {
    kind: 'stacked',
    title: say('Photos by year'),
    x: { title: 'Year' },
    y: { title: say('Photos') },
    series: [
      { name: 'Kept', colour: PALETTE.blue, x, y: kept },
      { name: 'Dropped', colour: PALETTE.grey, x, y: dropped },
    ],
    notes: [
      ...(uploaded > 0
        ? [`In ${uploaded} of ${corpus.cities.length} cities the dates are those of upload.`]
        : []),
      ...(unseen > 0
        ? [say(`Not shown: ${formatCount(unseen)} photos with no date, or from outlying years.`)]
        : []),
    ],
  };
}
