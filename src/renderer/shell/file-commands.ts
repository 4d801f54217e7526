// New, Open and Import, for the header's menu and the application's.
import { WORKSPACE_EXTENSION, type MenuCommand } from '../../shared/messages.ts';
import { pickPaths } from '../components/PathPicker.tsx';
import { useAction } from '../engine/hooks.ts';
import { showView } from '../state/navigation.ts';

const extensions = [WORKSPACE_EXTENSION];

export function useFileCommands(): Record<MenuCommand, () => unknown> & { reopen(file: string): unknown } {
  const create = useAction('workspace.create');
  const open = useAction('workspace.open');
  const demo = useAction('workspace.openDemo');
  return {
    async new() {
      const [file] = await pickPaths({
        title: 'New workspace',
        kind: 'save',
        extensions,
        name: `Untitled.${WORKSPACE_EXTENSION}`,
      });
      if (file && (await create.run({ file })) !== undefined) showView('import');
    },
    async open() {
      const [file] = await pickPaths({ title: 'Open a workspace', kind: 'file', extensions });
      if (file) await open.run({ file });
    },
    reopen: (file) => open.run({ file }),
    demo: () => demo.run({}),
    import: () => showView('import'),
  };
}
