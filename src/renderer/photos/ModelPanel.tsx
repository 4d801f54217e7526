import { Button, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { PhotosStatus } from '../../shared/api/photos.ts';
import { modelText } from '../../shared/figures/photos.ts';
import { Panel } from '../components/Panel.tsx';
import { useAction } from '../engine/hooks.ts';
import { PickButton, Task } from './Task.tsx';

export function ModelPanel({ status }: { status: PhotosStatus }): ReactElement {
  const install = useAction('photos.installModel');
  const choose = useAction('photos.chooseModel');
  const { isOwn, isPresent } = status.model;
  return (
    <Panel title="Image model">
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        {modelText(status)}
      </Text>
      <Task of={[install, choose]}>
        {!isOwn && !isPresent && (
          <>
            <Button onClick={() => install.run({})}>Download from Hugging Face (102 MB)</Button>
            <PickButton
              pick={{ title: 'The folder of microsoft/resnet-50', kind: 'folder' }}
              onPick={([from]) => install.run({ from })}
            >
              Take from a folder…
            </PickButton>
          </>
        )}
        <PickButton
          pick={{ title: 'An ONNX image model', kind: 'file', extensions: ['onnx'] }}
          onPick={([file]) => choose.run({ file })}
        >
          Use my own model…
        </PickButton>
        {isOwn && (
          <Button variant="default" onClick={() => choose.run({ file: null })}>
            Back to ResNet-50
          </Button>
        )}
      </Task>
    </Panel>
  );
}
