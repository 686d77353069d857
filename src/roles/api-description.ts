// Contracts that are written for programs, as OpenAPI files are, and so need no reading between the lines.
import { defineFact } from '../model/facts.js';
import type { Item } from '../model/item.js';
import type { Span } from '../model/span.js';

export interface ApiOperation {
  method: string;
  path: string;
  /** What the path follows, on each server that the file names. Absent in an excerpt, which does not say. */
  basePaths?: readonly string[];
  /** Its `operationId`, after which generators name the method that serves it. */
  name?: string;
}

/** Why operations could not be read. `detail` holds the parser's words, or the key at fault. */
export interface DescriptionFault {
  fault: 'syntax' | 'notMapping' | 'notPath' | 'reference';
  span: Span;
  detail: string;
}

export interface ApiDescriptions {
  operations: ReadonlyMap<Item, ApiOperation>;
  faults: readonly DescriptionFault[];
}

export const apiDescriptions = defineFact<ApiDescriptions>('API descriptions');
