// The shape of `--format json` and of the library's result. Fields may be added, and never renamed or removed.

export type Severity = 'error' | 'warning' | 'note';

/** The most severe first. */
export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note'];
/** `gate` is a warning while people work, and an error when `--phase` is given. */
export type DefaultSeverity = Severity | 'gate';
/** By rule name, in place of the rules' own. A rule that is `off` here runs once it is configured. */
export type Severities = Readonly<Record<string, DefaultSeverity | 'off'>>;

/** `file` is relative to the working directory. Lines and columns start at 1; `endColumn` is one past the end. */
export interface Place {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface RelatedPlace extends Place {
  message: string;
}

export interface TextEdit extends Place {
  replacement: string;
}

export interface Finding extends Place {
  rule: string;
  severity: Severity;
  /** The ID that the finding is about, where there is one. */
  id?: string;
  message: string;
  help: string;
  related: RelatedPlace[];
  /** Holds no line number, so it lasts while lines move. */
  fingerprint: string;
  /** Where it folds several findings into one: the fingerprints that they would have. */
  folds?: string[];
  /** How large the fault is, where it can grow: the percentage uncovered, the numbers skipped, the citations. */
  size?: number;
  /** A whole file or folder was not read. No baseline holds such a finding back. */
  unread?: true;
  /** The `root` of its workspace. */
  workspace: string;
  /** Edits that mend it safely. */
  fix?: TextEdit[];
}

export interface CoverageFigure {
  from: string;
  to: string;
  covered: number;
  total: number;
  /** A percentage, or null where none applies. */
  threshold: number | null;
  missing: string[];
}

export interface WorkspaceSummary {
  root: string;
  dialect: string;
  grade: string | null;
  gradeSource: string | null;
  phase: number | null;
  phaseSource: string | null;
  /** Items by kind, retired ones included. */
  counts: Record<string, number>;
  coverage: CoverageFigure[];
  files: number;
  handoffs: number;
  /** Only where tests were read: from phase 5, or with `--results`. */
  tests?: TestFigure[];
}

export interface Summary {
  errors: number;
  warnings: number;
  notes: number;
}

export interface CheckResult {
  version: 1;
  workspaces: WorkspaceSummary[];
  findings: Finding[];
  summary: Summary;
  /** Only with `--results`. */
  testRun?: TestRunSummary;
}

/** The test cases in the result files. */
export interface TestRunSummary {
  passed: number;
  failed: number;
  skipped: number;
  /** The failures that concern no workspace that was checked. `file` is the test's or, if unknown, the report. */
  otherFailures: { name: string; file: string; line: number | null }[];
}

export function summarize(findings: readonly Pick<Finding, 'severity'>[]): Summary {
  const count = (severity: Severity): number => findings.filter((finding) => finding.severity === severity).length;
  return { errors: count('error'), warnings: count('warning'), notes: count('note') };
}

/** `written`: test code names the item, and no result does. `absent`: nothing names it. */
export type TestStatus = 'passed' | 'failed' | 'skipped' | 'written' | 'absent';

/** The IDs of one kind, by what their tests say. */
export type TestFigure = { kind: string } & Record<TestStatus, string[]>;
