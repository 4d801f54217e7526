import type { ReactElement, ReactNode } from 'react';
import { formatRows, numericColumns, type Table } from '../../shared/figure.ts';
import { needsProvenance } from '../../shared/provenance.ts';
import { formatCount } from '../../shared/wording.ts';
import { ExportMenu } from './ExportMenu.tsx';
import { Panel } from './Panel.tsx';
import { Symbols } from './Symbols.tsx';

const MOST_ROWS = 500;

interface TableViewProps {
  table: Table;
  /** Where `renderCell` shows more than the table holds. */
  exported?: Table;
  maxHeight?: number;
  actions?: ReactNode;
  /** Replaces a cell's text, with a link or a swatch, say. */
  renderCell?(text: string, row: number, column: number): ReactNode;
}

export function TableView({
  table,
  exported = table,
  maxHeight = 420,
  actions,
  renderCell = (text) => text,
}: TableViewProps): ReactElement {
  const align = numericColumns(table).map((numeric) => (numeric ? 'right' : 'left'));
  const cut =
    table.rows.length > MOST_ROWS
      ? [`The first ${formatCount(MOST_ROWS)} of ${formatCount(table.rows.length)} rows; an export has all.`]
      : [];
  return (
    <Panel
      title={table.title}
      notes={[...cut, ...table.notes]}
      isTraced={!needsProvenance(table)}
      actions={
        <>
          {actions}
          <ExportMenu item={exported} />
        </>
      }
    >
      <div tabIndex={0} role="group" aria-label={table.title} style={{ maxHeight, overflow: 'auto' }}>
        <table className="figures">
          <thead>
            <tr>
              {table.columns.map((name, column) => (
                <th key={column} style={{ textAlign: align[column] }}>
                  <Symbols>{name}</Symbols>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {formatRows({ ...table, rows: table.rows.slice(0, MOST_ROWS) }).map((cells, row) => (
              <tr key={row}>
                {cells.map((text, column) => (
                  <td key={column} style={{ textAlign: align[column] }}>
                    {renderCell(text, row, column)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}
