// The sections down the left, and the tabs of the one that is shown.
import { NavLink } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { showView } from '../state/navigation.ts';
import { SECTIONS, type Section } from './view-definition.ts';
import { useView, viewsOf } from './views.ts';

export function Sections(): ReactElement[] {
  const { id, section: shown } = useView();
  const [lastTabs, setLastTabs] = useState<Partial<Record<Section, string>>>({});
  if (lastTabs[shown] !== id) setLastTabs({ ...lastTabs, [shown]: id });
  return SECTIONS.map((section) => {
    const tabs = viewsOf(section);
    const [first] = tabs;
    return (
      <NavLink
        key={section}
        component="button"
        className="section-link"
        label={section}
        description={tabs.map(({ title }) => title).join(', ')}
        leftSection={<first.icon size={16} stroke={1.7} />}
        active={section === shown}
        aria-current={section === shown}
        onClick={() => showView(lastTabs[section] ?? first.id)}
      />
    );
  });
}

export function Tabs(): ReactElement {
  const shown = useView();
  return (
    <nav aria-label="Tabs" className="tabs">
      {viewsOf(shown.section).map(({ id, title }) => (
        <a
          key={id}
          href={`#${id}`}
          aria-current={id === shown.id ? 'page' : undefined}
          onClick={(event) => {
            event.preventDefault();
            showView(id);
          }}
        >
          {title}
        </a>
      ))}
    </nav>
  );
}
