// The window's frame: views down the left, parameters on the right, jobs below.
import { AppShell, NavLink, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { Fragment, useState, type ReactElement } from 'react';
import { ownNames } from '../../shared/parameters/own.ts';
import { PathPicker } from '../components/PathPicker.tsx';
import { ShownContext } from '../engine/hooks.ts';
import { useMethods } from '../state/methods.ts';
import { showView, useDroppedFiles, useViewId, useWantedControls } from '../state/navigation.ts';
import { Header } from './Header.tsx';
import { ParameterPanel } from './ParameterPanel.tsx';
import { StatusBar } from './StatusBar.tsx';
import { UnchosenImages } from './UnchosenImages.tsx';
import { VIEW_GROUPS, type View } from './view-definition.ts';
import { ViewBoundary } from './ViewBoundary.tsx';
import { views } from './views.ts';
import { useKnownParameters } from '../state/known-parameters.ts';

export function Workbench(): ReactElement {
  const id = useViewId();
  const view = views.find((each) => each.id === id) ?? views[0];
  const [methods] = useMethods();
  const known = useKnownParameters();
  const own = view.picksMethods ? methods.flatMap((method) => ownNames(known, method)) : [];
  const controls = [...new Set([...useWantedControls(), ...view.parameters, ...own])];
  const [alive, setAlive] = useState<View[]>([]);
  if (view.keepAlive && !alive.includes(view)) setAlive([...alive, view]);
  useWindowEvent('dragover', (event) => event.preventDefault());
  useWindowEvent('drop', (event) => {
    const taken = event.defaultPrevented;
    event.preventDefault();
    if (taken || !event.dataTransfer?.files.length) return;
    useDroppedFiles.setState([...event.dataTransfer.files], true);
    showView('import');
  });
  return (
    <AppShell
      header={{ height: 44 }}
      navbar={{ width: 156, breakpoint: 0 }}
      aside={{ width: 264, breakpoint: 0, collapsed: { desktop: controls.length === 0 } }}
      footer={{ height: 30 }}
      padding="md"
      transitionDuration={0}
    >
      <AppShell.Header>
        <Header />
      </AppShell.Header>
      <AppShell.Navbar aria-label="Views" px={6} pb={6} style={{ overflowY: 'auto' }}>
        {VIEW_GROUPS.map((group) => (
          <Fragment key={group}>
            <Text size="xs" c="dimmed" fw={600} px={10} mt={10} mb={2}>
              {group}
            </Text>
            {views
              .filter((each) => each.group === group)
              .map((each) => (
                <NavLink
                  key={each.id}
                  component="button"
                  className="view-link"
                  label={each.title}
                  leftSection={<each.icon size={16} stroke={1.7} />}
                  active={each === view}
                  aria-current={each === view ? 'page' : undefined}
                  onClick={() => showView(each.id)}
                />
              ))}
          </Fragment>
        ))}
      </AppShell.Navbar>
      <AppShell.Main>
        <UnchosenImages />
        {[...new Set([...alive, view])].map((each) => (
          <div key={each.id} hidden={each !== view}>
            <ViewBoundary>
              <ShownContext value={each === view}>
                <each.Component />
              </ShownContext>
            </ViewBoundary>
          </div>
        ))}
      </AppShell.Main>
      <AppShell.Aside aria-label="Parameters" style={{ overflowY: 'auto' }}>
        {controls.length > 0 && <ParameterPanel names={controls} />}
      </AppShell.Aside>
      <AppShell.Footer>
        <StatusBar />
      </AppShell.Footer>
      <PathPicker />
    </AppShell>
  );
}
