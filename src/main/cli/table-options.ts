// The options that say how a table's columns are read. Each may start with a file's name and a colon.
import type { ImportRequest, TableChoices } from '../../shared/api/imports.ts';
import { UserError } from '../../shared/errors.ts';
import { importFields } from '../../shared/import-fields.ts';

export type TableOptions = Partial<Record<keyof TableChoices, string[]>>;

function addMapping(choices: TableChoices, text: string): void {
  for (const pair of text.split(/,(?=\w+=)/)) {
    const [, name, given] = /^\s*(\w+)\s*=(.*)$/.exec(pair) ?? [];
    const field = importFields.find((each) => each.toLowerCase() === name?.toLowerCase());
    if (!field) throw new UserError(`Write --map FIELD=COLUMN. The fields are ${importFields.join(', ')}.`);
    const [earlier, column] = [choices.map?.[field], given.trim()];
    choices.map = { ...choices.map, [field]: earlier && column ? [earlier, column].flat() : column };
  }
}

const ADDERS: Record<keyof TableChoices, (choices: TableChoices, text: string) => void> = {
  map: addMapping,
  columns: (choices, text) => (choices.columns = text.split(',').map((name) => name.trim() || '-')),
  headerLine(choices, text) {
    if (!/^(\d+|none)$/i.test(text)) throw new UserError('Give --header-line a line’s number, or none.');
    choices.headerLine = Number(text) || 0;
  },
};

export function tableChoices(options: TableOptions): TableChoices & Pick<ImportRequest, 'files'> {
  const byFile = new Map<string, TableChoices>();
  for (const option of Object.keys(ADDERS) as (keyof TableChoices)[]) {
    for (const text of options[option] ?? []) {
      // A column's name, after the equals sign, may have a colon too.
      const [, file = '', value] = /^(?:([^=]+):)?(.*)$/s.exec(text)!;
      if (!byFile.has(file)) byFile.set(file, {});
      ADDERS[option](byFile.get(file)!, value);
    }
  }
  const forAll = byFile.get('');
  byFile.delete('');
  return { ...forAll, files: byFile.size > 0 ? Object.fromEntries(byFile) : undefined };
}
