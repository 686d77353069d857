import type { ChangeSummary } from '../history/facts.js';
import type { Language } from '../model/language.js';
import type { CheckResult } from '../model/result.js';
import type { Rule } from '../model/rule.js';
import type { SourceFile } from '../model/source.js';

/** All that a format may show. */
export interface Report {
  result: CheckResult;
  passed: boolean;
  maxWarnings?: number;
  lang: Language;
  colour: boolean;
  /** The text report lists each note. */
  verbose: boolean;
  /** The terminal's width. */
  columns: number;
  /** Lines for people, shown before the verdict: what a baseline held back, what was fixed. */
  remarks: readonly string[];
  /** Only with `--since`. */
  changes?: ChangeSummary;
  version: string;
  rules: readonly Rule[];
  /** Each rule's page, by rule name. */
  pages: Readonly<Record<string, string>>;
  /** A line of a finding's file, with secrets hidden. */
  sourceLine(file: string, line: number): string | undefined;
  sourceFile(file: string): SourceFile | undefined;
  /** A finding's file, from the repository's root. */
  repositoryPath(file: string): string;
}

export type ReportFormat = (report: Report) => string;
