import { ActionIcon, Box, Button, CloseButton, Group, Pill, Stack, Text, TextInput } from '@mantine/core';
import { IconCheck, IconPencil, IconPlayerPlay, IconX } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import type { ClusterSample, MergeStep, Poi, PoiStory } from '../../shared/api/places.ts';
import { PALETTE } from '../../shared/figure.ts';
import { storyNotes, storyTable } from '../../shared/figures/places.ts';
import { counted, formatCount } from '../../shared/wording.ts';
import { ExportMenu } from '../components/ExportMenu.tsx';
import { Panel } from '../components/Panel.tsx';
import { Thumbnail } from '../components/Thumbnail.tsx';
import { useAction, useCorpusWords, useWorkspace } from '../engine/hooks.ts';
import { useParams } from '../state/params.ts';
import { useCity } from '../components/CitySelect.tsx';

/** The list's button that had the focus is gone once this panel replaces it. */
function catchFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}

function RenameForm({ poi, onDone }: { poi: Poi; onDone(): void }): ReactElement {
  const [name, setName] = useState(poi.name);
  const params = useParams();
  const [city] = useCity();
  const { run, error } = useAction('places.rename', { quiet: true });
  const save = async (text: string): Promise<void> => {
    if (await run({ params, city, poi: poi.key, name: text })) onDone();
  };
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void save(name);
      }}
    >
      <TextInput
        autoFocus
        aria-label="New name"
        value={name}
        error={error?.message}
        onFocus={(event) => event.currentTarget.select()}
        onChange={(event) => setName(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Escape' && onDone()}
      />
      <Group gap="xs" my={6}>
        <Button type="submit">Save</Button>
        {poi.renamed && (
          <Button variant="default" onClick={() => save('')}>
            Use the mined name
          </Button>
        )}
      </Group>
    </form>
  );
}

function Step({
  cluster,
  step,
  threshold,
}: {
  cluster: ClusterSample;
  step?: MergeStep;
  threshold: number;
}): ReactElement {
  const [verdict, Icon, colour] = !step
    ? ['First cluster', IconPlayerPlay, PALETTE.grey]
    : step.accepted
      ? ['Accepted', IconCheck, PALETTE.blue]
      : ['Rejected', IconX, PALETTE.purple];
  return (
    <Box component="li" pl={8} style={{ borderLeft: `3px solid ${colour}` }}>
      <Group gap={4} fz="xs">
        <Icon size={13} />
        <b>{verdict}</b>
        {step && `${step.distance.toFixed(3)} ${step.accepted ? '<' : '≥'} ${threshold.toFixed(3)}`}
      </Group>
      <Text size="xs">{cluster.tags.join(', ')}</Text>
      <Text size="xs" c="dimmed">
        {formatCount(cluster.photos)} photos{step && `, ${step.degrees.toFixed(4)}° away`}
        {step && !step.accepted && `, now in ${cluster.poiName}`}
      </Text>
      <Group gap={4} wrap="nowrap" mt={2}>
        {cluster.files.map((file) => (
          <Thumbnail key={file} file={file} alt={`A photo of ${cluster.poiName}`} width={80} height={60} />
        ))}
      </Group>
    </Box>
  );
}

export function PoiStoryPanel({ story, onClose }: { story: PoiStory; onClose(): void }): ReactElement {
  const { poi, tags, first, steps, threshold } = story;
  const [renaming, setRenaming] = useState(false);
  const say = useCorpusWords();
  const { checkIns } = useWorkspace();
  const actions = (
    <Group gap={2} wrap="nowrap">
      <ActionIcon
        variant="subtle"
        color="gray"
        aria-label="Rename"
        title="Rename"
        onClick={() => setRenaming(!renaming)}
      >
        <IconPencil size={16} />
      </ActionIcon>
      <ExportMenu item={storyTable(story)} />
      <CloseButton
        ref={catchFocus}
        aria-label="Back to all POIs"
        title="Back to all POIs"
        onClick={onClose}
      />
    </Group>
  );
  return (
    <Panel title={poi.name} actions={actions} notes={storyNotes(story)}>
      {renaming && <RenameForm poi={poi} onDone={() => setRenaming(false)} />}
      <Text size="xs" c="dimmed">
        {counted(poi.photos, say('photo'))} by {counted(poi.users, 'user')}
        {poi.visitors !== poi.users && `; ${counted(poi.visitors, 'visitor')} within ε`}.
        <br />
        {poi.lat.toFixed(5)}, {poi.lon.toFixed(5)}
      </Text>
      <Group gap={4} my="xs">
        {tags.map(({ tag, users }) => (
          <Pill key={tag} size="sm" title={counted(users, 'user')}>
            {tag}
          </Pill>
        ))}
      </Group>
      {!checkIns && (
        <Stack
          component="ol"
          aria-label="Merging, step by step"
          gap="xs"
          p={0}
          m={0}
          style={{ listStyle: 'none' }}
        >
          <Step cluster={first} threshold={threshold} />
          {steps.map((step, index) => (
            <Step key={index} cluster={step.cluster} step={step} threshold={threshold} />
          ))}
        </Stack>
      )}
    </Panel>
  );
}
