import { Center, Loader, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement } from 'react';
import { create } from 'zustand';
import type { WorkspaceInfo } from '../../shared/api/workspace.ts';
import { call } from '../engine/client.ts';
import { WorkspaceContext } from '../engine/hooks.ts';
import { recallInterruptedImport } from '../import/flow.ts';
import { UnlessHandedOver } from '../selection/Participants.tsx';
import { setOpeningParams, setOwnParameters } from '../state/params.ts';
import { forgetChoices, useAddedMethods } from '../state/navigation.ts';
import { NoWorkspace } from './NoWorkspace.tsx';
import { Workbench } from './Workbench.tsx';
import { adoptUserState } from '../state/user-state.ts';
import { openingParams } from '../../shared/check-ins.ts';

const useRestoredFor = create<WorkspaceInfo | null>(() => null);

/** Gives the controls the workspace's parameters before any view asks for a result. */
function OpenWorkspace({ workspace }: { workspace: WorkspaceInfo }): ReactElement | null {
  const [first] = useState(workspace);
  const restored = useRestoredFor() === first;
  useEffect(() => setOpeningParams(openingParams(workspace.checkIns)), [workspace.checkIns]);
  useEffect(() => {
    document.title = `${first.name} – Cicerone`;
    if (first.notice)
      notifications.show({
        color: 'orange',
        title: 'Showing the demo instead',
        message: first.notice,
        autoClose: false,
      });
    recallInterruptedImport();
    forgetChoices();
    adoptUserState(first.state);
    useRestoredFor.setState(first, true);
  }, [first]);
  return restored ? (
    <WorkspaceContext value={workspace}>
      <UnlessHandedOver>
        <Workbench />
      </UnlessHandedOver>
    </WorkspaceContext>
  ) : null;
}

export function App(): ReactElement {
  const { data, error } = useQuery({
    queryKey: ['workspace.info', {}],
    queryFn: () => call('workspace.info', {}),
  });
  const own = useQuery({
    queryKey: ['lab.parameters', {}],
    async queryFn() {
      const added = await call('methods.list', {});
      useAddedMethods.setState(
        added.map(({ name }) => name),
        true,
      );
      setOwnParameters(await call('lab.parameters', {}));
      return null;
    },
  });
  if (error) return <NoWorkspace reason={error.message} />;
  if (data && !own.isPending) return <OpenWorkspace key={data.file} workspace={data} />;
  return (
    <Center component="main" h="100vh" style={{ gap: 12 }}>
      <Loader size="sm" />
      <Text role="status">Opening the workspace…</Text>
    </Center>
  );
}
