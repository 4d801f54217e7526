// Edits the stop list, which is two parameters: tags stopped besides the built-in ones, and tags kept.
import { setParams, useParams } from '../state/params.ts';

export const tagsIn = (list: string): string[] =>
  list
    .split(/[,\n]/)
    .map((tag) => tag.trim().toLowerCase())
    .filter(Boolean);

export function setStopped(tag: string, stopped: boolean): void {
  const params = useParams.getState();
  const [adds, undoes] = stopped ? (['stopTags', 'keepTags'] as const) : (['keepTags', 'stopTags'] as const);
  const others = tagsIn(params[undoes]).filter((each) => each !== tag);
  if (others.length < tagsIn(params[undoes]).length) setParams({ [undoes]: others.join(', ') });
  else setParams({ [adds]: [...new Set([...tagsIn(params[adds]), tag])].join(', ') });
}
