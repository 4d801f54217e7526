import { Badge, Box, Group, Image, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Claim, Gallery, ReproducedItem } from '../../shared/api/reproduce.ts';
import { VERDICTS } from '../../shared/figures/reproduction.ts';
import { Panel } from '../components/Panel.tsx';
import { Shown } from '../components/Shown.tsx';
import { Symbols } from '../components/Symbols.tsx';

const COLOURS: Record<Claim['verdict'], string> = { holds: '#007a59', fails: '#b34700', unclear: '#666e76' };

export function Verdict({ verdict }: { verdict?: Claim['verdict'] }): ReactElement {
  return (
    <Badge color={COLOURS[verdict ?? 'unclear']} tt="none" fw={600} flex="none" miw="max-content">
      {verdict ? VERDICTS[verdict] : 'Needs other data'}
    </Badge>
  );
}

function Pictures({ title, photos }: Gallery): ReactElement {
  return (
    <Panel title={title}>
      <Group gap="xs" align="flex-start">
        {photos.map(({ image, caption }, at) => (
          <Box key={at} w={128}>
            <Image src={image} alt="" h={96} radius="sm" />
            <Text size="xs" c="dimmed" lineClamp={3}>
              {caption}
            </Text>
          </Box>
        ))}
      </Group>
    </Panel>
  );
}

export function ItemSection({ item }: { item: ReproducedItem }): ReactElement {
  const { label, title, about, lacks, claims = [], reasons = [], shown = [], galleries = [] } = item;
  return (
    <Stack gap="sm">
      <Box>
        <Title order={2} size="h4">
          <Symbols>{`${label}: ${title}`}</Symbols>
        </Title>
        <Text size="sm" c="dimmed">
          <Symbols>{about}</Symbols>
        </Text>
      </Box>
      {lacks && (
        <Paper withBorder p="sm" fz="sm">
          <b>This corpus cannot support it.</b> <Symbols>{lacks}</Symbols>
        </Paper>
      )}
      {claims.map(({ claim, verdict, evidence }) => (
        <Paper key={claim} withBorder p="sm" style={{ borderLeft: `4px solid ${COLOURS[verdict]}` }}>
          <Group justify="space-between" wrap="nowrap" align="flex-start">
            <Text size="sm" fw={600}>
              <Symbols>{claim}</Symbols>
            </Text>
            <Verdict verdict={verdict} />
          </Group>
          <Text size="sm" c="dimmed">
            <Symbols>{evidence}</Symbols>
          </Text>
        </Paper>
      ))}
      {reasons.map((reason) => (
        <Text key={reason} size="sm">
          <Symbols>{reason}</Symbols>
        </Text>
      ))}
      <Shown items={shown} />
      {galleries.map((gallery, at) => (
        <Pictures key={at} {...gallery} />
      ))}
    </Stack>
  );
}
