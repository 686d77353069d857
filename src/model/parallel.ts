import { defineFact } from './facts.js';
import type { Field, Item } from './item.js';

export interface ParallelClaim {
  task: Item;
  path: Field;
}

/** Open tasks that are marked to run side by side, grouped by their stage and the file that they name. */
export const parallelClaims = defineFact<readonly (readonly ParallelClaim[])[]>('parallel claims');
