import { Box, Button, Group, Paper, Select, Stack, Text, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import type { InputOf } from '../../shared/api/index.ts';
import { describeScores } from '../../shared/figures/selection.ts';
import { ALL_SELECTORS, SELECTORS, type Selector } from '../../shared/selectors.ts';
import { contextText, type ContextRequest } from '../../shared/travel-context.ts';
import { Swatch } from '../components/FigureView.tsx';
import type { ModeProps } from '../components/modes.tsx';
import { NextStep } from '../components/NextStep.tsx';
import { Result } from '../components/Result.tsx';
import { Symbols } from '../components/Symbols.tsx';
import { useCall } from '../engine/hooks.ts';
import { ContextSelect } from '../spots/ContextSelect.tsx';
import { useSpot } from '../spots/SpotSelect.tsx';
import { showView, useChoice } from '../state/navigation.ts';
import { useParams } from '../state/params.ts';
import { PhotoGrid } from './PhotoTile.tsx';
import { SelectionPage } from './SelectionPage.tsx';

type Request = InputOf<'selection.galleries'>;

/** Each has its own call, so a method that must first train holds up no other. */
function GalleryRow({ request, method }: { request: Request; method: Selector }): ReactElement {
  const answer = useCall('selection.galleries', { ...request, methods: [method] });
  const { label, colour } = SELECTORS[method];
  const gallery = answer.data?.galleries[0];
  return (
    <Group component="section" aria-label={label} wrap="nowrap" align="flex-start" gap="sm">
      <Box w={128} flex="none">
        <Title order={2} fz="xs">
          <Swatch colour={colour} />
          {label}
        </Title>
        <Text size="xs" c="dimmed" style={{ whiteSpace: 'pre-line' }} data-stale={answer.stale}>
          {gallery?.scores
            ? describeScores(gallery.scores).replaceAll(' · ', '\n')
            : gallery?.source && method !== 'order' && <Symbols>{`On ${gallery.source}`}</Symbols>}
        </Text>
      </Box>
      <Box flex={1} miw={0}>
        <Result of={answer} height={84}>
          {({ galleries: [{ photos, lacks }] }) =>
            lacks ? (
              <Text size="sm" c="dimmed">
                {lacks}
              </Text>
            ) : (
              <PhotoGrid photos={photos} alt={(at) => photos[at].caption || `Photo ${at + 1}`} />
            )
          }
        </Result>
      </Box>
    </Group>
  );
}

function SideBySide({ request }: { request: Request }): ReactElement {
  const answer = useCall('selection.galleries', { ...request, methods: ['order'] });
  return (
    <Result of={{ ...answer, stale: false }}>
      {({ candidates, notes }) =>
        !answer.error && (
          <Paper withBorder p="sm">
            <Stack gap="xs">
              <Text size="xs" c="dimmed">
                Chosen from {candidates} photos. {notes.join(' ')}
              </Text>
              {ALL_SELECTORS.toReversed().map((method) => (
                <GalleryRow key={method} request={request} method={method} />
              ))}
            </Stack>
          </Paper>
        )
      }
    </Result>
  );
}

export function Galleries({ modes }: ModeProps): ReactElement {
  const spot = useSpot()[0]?.key;
  const params = useParams();
  const listed = useCall('selection.attractions', spot ? { spot } : null);
  const [chosen, choose] = useChoice('selection.attraction', '');
  const [context, setContext] = useChoice<ContextRequest>('selection.context', {});
  const names = listed.data?.map(({ name }) => name) ?? [];
  const attraction = names.includes(chosen) ? chosen : names[0];
  return (
    <SelectionPage
      intro="Each method’s choice of r photos for one attraction."
      command={
        attraction ? ['galleries', '--attraction', attraction, '--context', contextText(context)] : undefined
      }
      modes={modes}
    >
      <Result of={listed}>
        {() =>
          attraction ? (
            <Stack gap="sm">
              <Group gap="xs" align="flex-end">
                <Select
                  label="Attraction"
                  w={200}
                  searchable
                  allowDeselect={false}
                  data={names}
                  value={attraction}
                  onChange={(name) => name && choose(name)}
                />
                <ContextSelect value={context} onChange={setContext} />
              </Group>
              {!listed.borrowed && <SideBySide request={{ spot, attraction, context, params }} />}
            </Stack>
          ) : (
            <NextStep message="No attraction of this spot has photos yet. Import labelled albums, then let Matching label the travelogues’ photos.">
              <Button onClick={() => showView('spots')}>Import albums</Button>
            </NextStep>
          )
        }
      </Result>
    </SelectionPage>
  );
}
