import type { Item } from '../model/item.js';

/** An item's name among those of other kinds. A bare number needs its kind: `1.1` may be a task or a criterion. */
export function labelOf({ kind, id }: Pick<Item, 'kind' | 'id'>): string {
  return /^\d[\d.]*[a-z]?$/.test(id) ? `${kind} ${id}` : id;
}
