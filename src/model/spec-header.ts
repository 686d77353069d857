import { defineFact } from './facts.js';
import type { Field } from './item.js';

export interface SpecHeader {
  grade?: Field;
  status?: Field;
  version?: Field;
}

export const specHeader = defineFact<SpecHeader>('spec header');

/** Each status of a spec, and those that may follow it. */
export const LIFECYCLE: ReadonlyMap<string, readonly string[]> = new Map([
  ['draft', ['approved']],
  ['approved', ['developing']],
  ['developing', ['verifying']],
  ['verifying', ['done', 'rejected']],
  ['rejected', ['approved']],
  ['done', []],
]);
