// The confusion matrix and its mistakes. A cell or a row opens the photos behind it.
import { Anchor, Modal, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import type { MatchingEvaluation, Names } from '../../shared/api/matching.ts';
import { confusionFigure, mistakesTable } from '../../shared/figures/matching.ts';
import type { Params } from '../../shared/parameters/index.ts';
import { FigureView } from '../components/FigureView.tsx';
import { Result } from '../components/Result.tsx';
import { TableView } from '../components/TableView.tsx';
import { useCall } from '../engine/hooks.ts';
import { PhotoCards, sureness } from './PhotoCards.tsx';

export interface Request {
  spot: string;
  params: Partial<Params>;
}

interface Cell {
  truth: string;
  answer: string;
}

function CellPhotos(request: Request & Cell & { names: Names }): ReactElement {
  return (
    <Result of={useCall('matching.confused', request)}>
      {(photos) => (
        <PhotoCards photos={photos}>
          {(photo) => (
            <Text size="xs" c="dimmed" truncate>
              {sureness(photo)} · {photo.sourceId}
            </Text>
          )}
        </PhotoCards>
      )}
    </Result>
  );
}

export function Confusion({
  evaluation,
  input,
  names,
}: {
  evaluation: MatchingEvaluation;
  input: Request;
  names: Names;
}): ReactElement {
  const [cell, open] = useState<Cell>();
  const { attractions } = evaluation;
  const mistakes = mistakesTable(evaluation, names);
  const matrix = confusionFigure(evaluation, names);
  return (
    <>
      <FigureView
        figure={{ ...matrix, notes: ['Click a cell to see its photos.'] }}
        height={Math.min(170 + 16 * attractions.length, 720)}
        onClick={({ series, point }) =>
          matrix.values[series][point] && open({ truth: matrix.rows[series], answer: matrix.columns[point] })
        }
      />
      {mistakes.rows.length > 0 && (
        <TableView
          table={mistakes}
          maxHeight={200}
          renderCell={(text, row, column) => {
            const [truth, answer] = mistakes.rows[row] as string[];
            return column < 2 ? (
              text
            ) : (
              <Anchor
                component="button"
                fz="xs"
                aria-label={`Show ${text}: ${truth} taken for ${answer}`}
                onClick={() => open({ truth, answer })}
              >
                Show {text}
              </Anchor>
            );
          }}
        />
      )}
      {cell && (
        <Modal
          opened
          size={800}
          onClose={() => open(undefined)}
          closeButtonProps={{ 'aria-label': 'Close' }}
          title={
            cell.truth === cell.answer
              ? `${cell.truth}, rightly named`
              : `${cell.truth}, taken for ${cell.answer}`
          }
        >
          <CellPhotos {...input} {...cell} names={names} />
        </Modal>
      )}
    </>
  );
}
