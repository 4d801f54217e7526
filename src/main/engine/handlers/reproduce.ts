import type { reproduceCalls, ReproducedItem } from '../../../shared/api/reproduce.ts';
import { UserError } from '../../../shared/errors.ts';
import type { Handlers } from '../job.ts';
import { reproduceItems } from '../reproduce/items.ts';

export const handlers: Handlers<typeof reproduceCalls> = {
  async 'reproduce.run'({ params, only }, job) {
    const items: ReproducedItem[] = [];
    for (const { build, ...heading } of reproduceItems.filter(({ id }) => only?.includes(id) ?? true)) {
      try {
        items.push({ ...heading, ...(await build({ ...job, partial: () => {} }, params)) });
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        items.push({ ...heading, lacks: error.message });
      }
    }
    return { items };
  },
};
