/** A failure that the user can mend. Its message is one line that names the cause. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
