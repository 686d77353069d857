// The shape of `context --format json`.
import type { SourcePlace } from '../model/graph-data.js';
import type { Finding } from '../model/result.js';
import type { ItemData, TestData } from './item-data.js';

export interface ItemText extends ItemData {
  /** As written. Stretches that stand apart in the document are a blank line apart. */
  text: string;
}

export interface ItemContext extends ItemText {
  /** The heading that it stands under. */
  section?: string;
  serves: ItemText[];
  waitsFor: ItemData[];
  /** The tasks that carry it out. */
  tasks: ItemData[];
  /** Each at the place that names it. */
  files: (SourcePlace & { path: string })[];
  /** `for` is the ID that the test names. */
  tests: (TestData & { for: string })[];
  code: SourcePlace[];
  findings: Finding[];
  /** Only for a task that cites nothing: where to read on. */
  documents?: string[];
}
