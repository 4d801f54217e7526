// What a result came from, and the notes that its figures, tables and files take from that.
import { LEAK_NOTE, PARTLY_LEAKY_NOTE } from './leak-note.ts';
import { changedParams, type Params } from './parameters/index.ts';
import { variedSwitch, type CallInput } from './recommending.ts';

export const UNFINISHED_NOTE = 'Unfinished: this is only a part of the result.';

/** Enough to compute a result again, and to judge it. */
export interface Provenance {
  call: string;
  /** With every default filled in, so that later defaults do not change it. */
  input: CallInput;
  /** The files that it read, if it does not rest on the workspace's corpus. */
  files: string[];
  corpusHash: string;
  /** Of the file that the parameter `cases` names. */
  casesHash?: string;
  appVersion: string;
  /** Of each recommender that it used. An imported run's is a hash of its lists. */
  versions: Record<string, number | string>;
  /** Its scope in words: the pair, the protocol, the repeats. */
  scope: string[];
  /** The synthetic label, or the credit for its data. */
  dataNotes: string[];
  synthetic: boolean;
  /** Some of its numbers were computed with the answers in sight. */
  leaky: boolean;
  unfinished: boolean;
}

export type Traced<Result> = Result & { provenance: Provenance };

/** One of the results that an item is made of. All but the item's own have a label, such as "Pinned". */
export type Source = Provenance & { label?: string };

/** What figures and tables have in common. */
export interface Noted {
  /** What a reader must know to trust it: the descriptor, a leak, whose data. Shown under it and in exports. */
  notes: string[];
  /** The results that it shows. Whoever draws, prints or writes it fills this in. */
  provenance?: Source[];
  /** It is no part of the result or workspace around it, as with published numbers, and takes no notes from them. */
  standalone?: true;
}

export const provenanceOf = (result: unknown): Provenance | undefined =>
  (result as Partial<Traced<object>> | undefined)?.provenance;

/** As --set takes them. */
export const describeChanges = (params: Partial<Params> = {}): string =>
  Object.entries(changedParams(params))
    .map(([name, value]) => `${name}=${value}`)
    .join(', ') || 'defaults';

export const warningsOf = ({ input, leaky, unfinished }: Provenance): string[] => [
  ...(leaky ? [variedSwitch(input) ? PARTLY_LEAKY_NOTE : LEAK_NOTE] : []),
  ...(unfinished ? [UNFINISHED_NOTE] : []),
];

/** All that a file says of where it came from. */
export function fileNotes(provenance: Provenance): string[] {
  const { input, files, appVersion, corpusHash, scope, dataNotes } = provenance;
  const origin = `Made by Cicerone ${appVersion} from ${files.length > 0 ? 'files' : 'corpus'} ${corpusHash}.`;
  return [
    ...warningsOf(provenance),
    ...scope,
    ...dataNotes,
    input.params ? `${origin} Parameters: ${describeChanges(input.params)}.` : origin,
  ];
}

export const addNotes = (notes: string[], more: string[]): string[] => [...new Set([...notes, ...more])];

/** Warnings go first, unless the notes give them already. Those of another source, such as a pin, do not count. */
export const withWarnings = (notes: string[], warnings: string[]): string[] => [
  ...warnings.filter((warning) => !notes.includes(warning)),
  ...notes,
];

const labelled = (label: string | undefined, notes: string[]): string[] =>
  notes.map((note) => (label ? `${label}: ${note}` : note));

export const needsProvenance = ({ standalone, provenance = [] }: Noted): boolean =>
  !standalone && provenance.every(({ label }) => label);

/** The item as a part of this result, with the warnings that go wherever it is shown. */
export function withProvenance<Item extends Noted>(item: Item, provenance?: Provenance): Item {
  if (!provenance || !needsProvenance(item)) return item;
  const notes = withWarnings(item.notes, warningsOf(provenance));
  return { ...item, notes, provenance: [provenance, ...(item.provenance ?? [])] };
}

/** The item with a further result in it. `notes` say how that one differs. */
export function withSource<Item extends Noted>(item: Item, source: Source, notes: string[]): Item {
  return {
    ...item,
    notes: addNotes(item.notes, labelled(source.label, [...warningsOf(source), ...notes])),
    provenance: [...(item.provenance ?? []), source],
  };
}

/** The item as it leaves Cicerone, saying all that its sources have to say. */
export function withFileNotes<Item extends Noted>(item: Item): Item {
  const notes = (item.provenance ?? []).reduce(
    (said, source) =>
      addNotes(
        said,
        labelled(
          source.label,
          fileNotes(source).filter((note) => !said.includes(note)),
        ),
      ),
    item.notes,
  );
  return { ...item, notes };
}
