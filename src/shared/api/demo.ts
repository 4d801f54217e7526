import { z } from 'zod';
import { parameters } from '../parameters/index.ts';
import { change, query } from './call.ts';

export interface DemoRecipe {
  /** How strongly people's likings decide where they go: 0 is not at all, 2 is strongly. */
  taste: number;
  seed: number;
}

export const DEFAULT_RECIPE: DemoRecipe = { taste: 1, seed: 1 };
export const MOST_TASTE = 5;

const error = `must be a number from 0 to ${MOST_TASTE}`;
const recipe = z.object({
  taste: z.number({ error }).min(0, { error }).max(MOST_TASTE, { error }).default(DEFAULT_RECIPE.taste),
  seed: (parameters.seed.schema as z.ZodType<number>).default(DEFAULT_RECIPE.seed),
});

export const demoCalls = {
  /** What the open workspace was generated from, if it is a demo. */
  'demo.recipe': query(z.object({})).returns<DemoRecipe | null>(),
  /** Fills the open workspace, which must be empty. */
  'demo.generate': change(recipe).returns<DemoRecipe>(),
  /** Switches to the demo workspace of this recipe, making it if need be. */
  'demo.open': change(recipe, { elsewhere: true }).returns<null>(),
};
