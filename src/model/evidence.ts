import { defineFact } from './facts.js';
import type { Item } from './item.js';

/** `written`: test code names the item, and no result does. `absent`: nothing names it. */
export type TestStatus = 'passed' | 'failed' | 'skipped' | 'written' | 'absent';

/** A test that names an item, in the project's code or in a results file. */
export interface TestSighting {
  name: string;
  status: Exclude<TestStatus, 'absent'>;
  /** Absolute. */
  file: string;
  line?: number;
}

export interface Evidence {
  /** Rolled up from test cases through criteria to goals. Undefined for items that tests say nothing about. */
  statusOf(item: Item): TestStatus | undefined;
  /** The tests that name this item itself. */
  testsOf(item: Item): readonly TestSighting[];
}

export const evidence = defineFact<Evidence>('evidence');
