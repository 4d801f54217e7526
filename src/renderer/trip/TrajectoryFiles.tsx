import { Button, Tooltip } from '@mantine/core';
import { IconFile } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { pickPaths } from '../components/PathPicker.tsx';
import { useChoice } from '../state/navigation.ts';

const LABELS = { pois: 'POI file', trajectories: 'Trajectory file', published: 'Published routes' };
type Kind = keyof typeof LABELS;
type Files = Partial<Record<Kind, string>>;

export const useTrajectoryFiles = (): [Files, (files: Files) => void] => useChoice<Files>('trip.files', {});

export const fileWords = (files: Files): string[] =>
  Object.entries(files).flatMap(([kind, path]) => (path ? [`--${kind}`, path] : []));

export function FileButton({ kind }: { kind: Kind }): ReactElement {
  const [files, setFiles] = useTrajectoryFiles();
  async function pick(): Promise<void> {
    const [path] = await pickPaths({ title: LABELS[kind], kind: 'file' });
    if (path) setFiles({ ...files, [kind]: path });
  }
  return (
    <Tooltip label={files[kind]} disabled={!files[kind]}>
      <Button variant={files[kind] ? 'light' : 'default'} leftSection={<IconFile size={14} />} onClick={pick}>
        {LABELS[kind]}
        {files[kind] ? `: ${files[kind].split(/[\\/]/).at(-1)}` : '…'}
      </Button>
    </Tooltip>
  );
}
