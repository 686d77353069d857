import type { TestSighting } from './evidence.js';
import { defineFact } from './facts.js';
import type { Item } from './item.js';

/** Known, beside the evidence, when the tests should exist by now: from phase 5, or with `--results`. */
export interface TestsDue {
  /** Tests that name this item's ID, which another workspace has too, and do not say whose they are. */
  contestedTestsOf(item: Item): readonly TestSighting[];
  /** `file:line` from the working directory. */
  placeOf(test: TestSighting): string;
}

export const testsDue = defineFact<TestsDue>('tests due');
