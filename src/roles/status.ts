// What documents claim about how work stands, and how much of it there is.

import { defineFact } from '../model/facts.js';
import type { Item } from '../model/item.js';
import type { Localized } from '../model/language.js';
import type { Span } from '../model/span.js';

/** One statement of how a piece of work stands: a box, a status, a verdict, a row of a report. */
export interface StatusRecord {
  span: Span;
  isDone: boolean;
  /** What it says and where, as a clause: "its last QA verdict is NEEDS_FIX". */
  says: Localized;
  /** Something else suggests that the work has moved on since, so by itself it is only a warning. */
  mayBeOutdated?: boolean;
  /** Its own words say why it is open, or it lacks only a record. Outside a gate, that alone is a note. */
  isExplained?: boolean;
}

/** The records that a format keeps of one piece of work. */
export interface Work {
  /** Names it in messages, and in fingerprints. */
  id: string;
  /** Where it is an item, whose kind then names it: "story 1.2". */
  item?: Item;
  /** Its own first. The finding stands at the first that says "done". */
  records: readonly StatusRecord[];
  /** Where the finding stands instead, when that is where the work is left to do. */
  span?: Span;
  /** The format allows for this disagreement, so it is only a note. */
  isTolerated?: boolean;
}

export const workRecords = defineFact<readonly Work[]>('work records');

/** Whether a story or a phase is open that has no tasks yet. */
export const hasUnplannedWork = defineFact<boolean>('unplanned work');

/** A count that a document states. The span is that of its digits. */
export interface StatedTotal {
  span: Span;
  stated: number;
  /** Every reasonable way to count, the likeliest first. The statement is right if it agrees with any. */
  counted: readonly number[];
  /** Counts that are not right, and yet show where the figure came from. Outside a gate, one of them makes it a note. */
  arguable?: readonly number[];
  /** There are too many ways to count for a difference to be more than a note, outside a gate. */
  isRough?: boolean;
  /** What is counted, in the plural. */
  of: Localized;
  /** It tells what somebody did, as a test report does, so only its writer may correct it. */
  isTestimony?: boolean;
}

export const statedTotals = defineFact<readonly StatedTotal[]>('stated totals');
