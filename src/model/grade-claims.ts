import { defineFact } from './facts.js';
import type { Field } from './item.js';
import type { Grade } from './workspace.js';

/** A place that states the grade. `grade` is absent when what it states is none. */
export interface GradeClaim extends Field {
  grade?: Grade;
}

/** Most authoritative first. */
export const gradeClaims = defineFact<readonly GradeClaim[]>('grade claims');
