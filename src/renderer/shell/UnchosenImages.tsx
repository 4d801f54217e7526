import { Alert, Anchor } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { unchosenText } from '../../shared/figures/photos.ts';
import { pickPaths } from '../components/PathPicker.tsx';
import { useAction, useWorkspace } from '../engine/hooks.ts';

/** Says why a workspace from elsewhere shows no pictures, and takes the folder that has them. */
export function UnchosenImages(): ReactElement | null {
  const { unchosenImage } = useWorkspace();
  const [isClosed, setClosed] = useState(false);
  const relink = useAction('photos.relink');
  async function choose(): Promise<void> {
    const [to] = await pickPaths({ title: 'The folder that holds the photos', kind: 'folder' });
    if (to) await relink.run({ to });
  }
  if (!unchosenImage || isClosed) return null;
  return (
    <Alert
      color="orange"
      mb="sm"
      p="xs"
      withCloseButton
      closeButtonLabel="Close"
      onClose={() => setClosed(true)}
    >
      {unchosenText(unchosenImage)}{' '}
      <Anchor component="button" fz="sm" c="inherit" underline="always" onClick={choose}>
        Choose the folder…
      </Anchor>
    </Alert>
  );
}
