import type { DemoRecipe } from '../../../../shared/api/demo.ts';
import type { Control } from '../../core/control.ts';
import { writeDemo } from './demo-corpus.ts';

export function write({ file, recipe }: { file: string; recipe: DemoRecipe }, control: Control): void {
  writeDemo(file, recipe, control.checkpoint);
}
