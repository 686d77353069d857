// What the HTML report holds, as JSON, for its script. Every string in it is plain text.

import type { Language } from '../model/language.js';
import type { Severity, TestStatus } from '../model/result.js';
import type { RichText } from '../model/rich-text.js';
import type { Role } from '../model/workspace.js';
import type { Standing } from './status.js';

export interface PageKind {
  name: string;
  /** The name as it is shown: `FR`, or `task` in the report's language. */
  label: string;
  /** What one of its items is called: `requirement`. */
  noun: string;
  role: Role;
  rank: number;
}

export interface PageTest {
  name: string;
  status: TestStatus;
  place: string;
}

/** Indexes into the workspace's lists of those names. */
export interface PageProof {
  tests?: number[];
  code?: number[];
}

/** What `tracelint matrix` says of a goal or a criterion. */
export interface PageRow extends PageProof {
  /** Indexes of items. */
  traced: number[];
  /** One for each chosen field. */
  fields?: string[];
  /** Where text outside any item stands in for an item of that role. */
  citedIn?: { role: Role; place: string }[];
}

export interface PageItem extends PageProof {
  /** An index into the workspace's kinds. */
  kind: number;
  id: string;
  title: string;
  /** `file:line`. Absent for an ID that is cited and not defined. */
  place?: string;
  definition?: RichText[];
  retired?: boolean;
  optional?: boolean;
  /** Every task says. */
  done?: boolean;
  gaps?: string[];
  status?: TestStatus;
  row?: PageRow;
}

export interface PageExcerpt {
  place: string;
  line: number;
  /** The source line, cut before and after the span. */
  parts?: [before: string, marked: string, after: string];
}

export interface PageFinding extends PageExcerpt {
  rule: string;
  severity: Severity;
  message: string;
  help: string;
  /** The index of the item that it stands in. */
  item?: number;
  related: (PageExcerpt & { message: string })[];
  /** How many related places were left out. */
  unlisted: number;
}

export interface PageCoverage {
  from: string;
  to: string;
  total: number;
  threshold?: number;
  /** Indexes of items. */
  missing: number[];
}

export interface PageWorkspace {
  root: string;
  dialect: string;
  description: string;
  standing: Standing;
  /** Its place in the overview, where the worst come first. */
  order: number;
  finished: boolean;
  toArchive: boolean;
  kinds: PageKind[];
  coverage: PageCoverage[];
  items: PageItem[];
  /** Pairs of indexes of items: upstream first. */
  steps: [number, number][];
  /** The one that is waited for comes first. */
  waits: [number, number][];
  tests: PageTest[];
  /** `file:line` of each comment in source that names an item. */
  code: string[];
  /** Why its items have no `row`. */
  refusal?: string;
  findings: PageFinding[];
}

export interface PageData {
  lang: Language;
  /** The names of the chosen fields. */
  fields: string[];
  workspaces: PageWorkspace[];
  totals: Standing;
}
