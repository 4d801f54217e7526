import { openWorkspace, type Workspace } from '../../workspace/workspace.ts';

/** A worker's own connection, for as long as `work` runs. */
export function withWorkspace<Result>(file: string, work: (workspace: Workspace) => Result): Result {
  using stack = new DisposableStack();
  return work(stack.adopt(openWorkspace(file), (workspace) => workspace.close()));
}
