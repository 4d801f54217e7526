// Stores the rows of visit logs, and the homes that a data set names.
import { UserError } from '../../shared/errors.ts';
import type { PhotoRecord } from '../workspace/photo-block.ts';
import type { StoredPoi } from '../workspace/place-photos.ts';
import { nearest } from './filters.ts';
import type { ImportRow } from './formats/format.ts';
import type { RecognisedTable } from './formats/index.ts';
import { cityIn } from './formats/photo-table.ts';
import { textReader } from './formats/poi-list.ts';
import { visitReader } from './formats/visit-log.ts';
import { idIn } from './ids.ts';
import { store, type Intake } from './intake.ts';
import { hasPositions } from './positions.ts';
import { givenCity } from './read-pois.ts';
import { attempt, checkedPositions, Notes, readRows, reportLayout, SILENT } from './rows.ts';
import { quoted } from './table/row.ts';
import { foldCase } from '../../shared/names.ts';
import { markCheckIns } from '../workspace/check-ins.ts';
import { isPlaced } from '../../shared/place.ts';

/** Finds a row's POI by its id; among several of that id, by the row's city and position. */
function poiFinder(intake: Intake, found: RecognisedTable, pois: StoredPoi[]): (row: ImportRow) => StoredPoi {
  const { table } = found;
  const byId = Map.groupBy(new Map(pois.map((poi) => [poi.row || poi, poi])).values(), ({ id }) => id);
  const positionIn = checkedPositions(found, intake, SILENT);
  const [plain, given] = [textReader(table), givenCity(intake, table.name)];
  return (row) => {
    const id = plain(idIn(row, 'poi', table.name)) || row.fail('it names no POI');
    const namesakes = byId.get(id);
    if (namesakes?.length === 1) return namesakes[0];
    // A faulty position is the likelier cause, and fails here.
    const position = positionIn(row);
    if (!namesakes) return row.fail(`the POI ${quoted(id)} is not in the list`);
    const city = intake.writer.presentName(given ?? plain(cityIn(row)));
    const inCity = namesakes.filter((poi) => foldCase(poi.city) === city);
    const fitting = inCity.length > 0 ? inCity : namesakes;
    const poi = fitting.length === 1 ? fitting[0] : position && nearest(fitting, position);
    if (poi) return poi;
    if (hasPositions(table))
      return row.fail(`it has no position, and POIs far apart have the id ${quoted(id)}`);
    throw new UserError(
      `${table.name}, line ${row.line}: two lists of POIs in this workspace have the id ${quoted(id)}. Import into a new workspace, or under another city's name.`,
    );
  };
}

export async function addVisitLog(intake: Intake, found: RecognisedTable, pois: StoredPoi[]): Promise<void> {
  const { table } = found;
  const account = intake.ledger.open(table.name, found.title);
  const [poiOf, read] = [poiFinder(intake, found, pois), visitReader(table)];
  const notes = new Notes();
  reportLayout(found, notes);
  markCheckIns(
    intake.writer.workspace,
    table.has('count') || !table.header.some((name) => /photo|image|picture/i.test(name)),
  );
  if (!hasPositions(table) && pois.length > 0 && !pois.some(isPlaced))
    notes.remark(
      null,
      `no column or list gives a position${table.has('time') ? ', so times in UTC stay in UTC' : ''}`,
    );
  function visitIn(row: ImportRow): PhotoRecord | void {
    const poi = poiOf(row);
    const exclusion = intake.filters.excludes(isPlaced(poi) ? poi : undefined);
    if (exclusion) return notes.reject(row.line, exclusion);
    const visit = read(row, poi);
    if (row.value('home')) intake.writer.addHome(visit.user, row.value('home'));
    return visit;
  }
  for await (const rows of readRows(table, notes, visitIn)) {
    store(intake, account, rows);
    intake.progress(`Importing ${table.name}`);
  }
}

export async function addHomes({ ledger, writer }: Intake, found: RecognisedTable): Promise<void> {
  const { table, title } = found;
  const account = ledger.open(table.name, title);
  reportLayout(found, account);
  const plain = textReader(table);
  for await (const rows of table.batches) {
    for (const row of rows) {
      attempt(account, row, () => {
        const user = plain(idIn(row, 'user', table.name)) || row.fail('it names no user');
        writer.addHome(user, plain(row.value('home')) || row.fail('it names no home'));
        account.counts.details++;
      });
    }
  }
  account.counts.encoding = table.encoding();
}
