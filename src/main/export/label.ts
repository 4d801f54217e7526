import { SYNTHETIC_NOTE, type Figure, type Table } from '../../shared/figure.ts';

/** Whatever leaves a synthetic workspace says so, unless it does not rest on the workspace's data. */
export function labelled<Item extends Figure | Table>(item: Item, synthetic: boolean): Item {
  if (!synthetic || item.standalone || item.notes.includes(SYNTHETIC_NOTE)) return item;
  return { ...item, notes: [...item.notes, SYNTHETIC_NOTE] };
}
