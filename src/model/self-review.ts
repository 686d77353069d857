import { defineFact } from './facts.js';
import type { Item } from './item.js';
import type { Span } from './span.js';

export interface ReviewBox extends Span {
  ticked: boolean;
}

/** The boxes of each decision's self-review checklist. */
export const selfReviews = defineFact<ReadonlyMap<Item, readonly ReviewBox[]>>('self-reviews');
