import type { ReadProblem } from './file-tree.js';
import type { Lines } from './lines.js';
import type { Range } from './span.js';

export interface Secret extends Range {
  shape: 'token' | 'privateKey' | 'urlPassword';
}

export interface MarkupFault extends Range {
  fault:
    | 'openFence'
    | 'openComment'
    | 'extraCells'
    | 'cutTable'
    | 'tableHeader'
    | 'checkbox'
    | 'joinedTask'
    | 'bold'
    | 'conflict';
  /** For an open fence or comment: the text that is not read because of it. It may be empty. */
  hidden?: Range;
  /** For an open fence: it comes of a sample of Markdown that has fences of its own. */
  isNested?: boolean;
  /** For a fault in a table: that table. */
  table?: Range;
}

/** An inline suppression. */
export interface Directive extends Range {
  scope: 'line' | 'next-line' | 'file' | 'unknown';
  rules: string[];
}

/** A file as the core knows it. */
export interface SourceFile {
  path: string;
  /** Each secret is overwritten by as many dots, so nothing made from this text can repeat one. Never write it back. */
  text: string;
  lines: Lines;
  /** Why the file could not be read. */
  problem?: ReadProblem;
  secrets: readonly Secret[];
  markupFaults: readonly MarkupFault[];
  directives: readonly Directive[];
}
