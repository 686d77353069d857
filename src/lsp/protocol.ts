// What the server and the VS Code extension say to each other beyond the protocol. It imports nothing.

/** The initialisation options. Each takes the place of the command's flag of that name. */
export interface EditorOptions {
  phase?: number;
  lang?: string;
  baseline?: string;
  results?: readonly string[];
  allowPlugins?: boolean;
  /** Nothing that the folder holds may run: no plugin, and no git, whose settings can name a program. */
  untrusted?: boolean;
}

/** An editor with this experimental capability shows the verdict, and lets the user choose among a lens's targets. */
export const OWN_CLIENT = 'tracelint';

/** A notification, whose parameter is an `EditorVerdict`. */
export const VERDICT = 'tracelint/verdict';

export interface EditorVerdict {
  /** `none`: the folders hold no workspace. `unchecked`: one could not be checked. */
  state: 'pass' | 'fail' | 'unchecked' | 'none';
  /** Something that was asked for was left out, and `details` say what. */
  isPartial: boolean;
  headline: string;
  /** Lines of plain text. */
  details: string[];
}

/** A request with a folder's `uri`. Its answer is the HTML page. */
export const REPORT = 'tracelint/report';

/** The command of a lens. An own client gets its `Target`s for an answer. */
export const SHOW_TARGETS = 'tracelint.showTargets';

export interface Target {
  label: string;
  /** Such as `passed · tests/loans.test.ts:12`. */
  detail: string;
  state: 'failed' | 'open' | 'skipped' | 'written' | 'passed' | 'done' | 'code';
  uri: string;
  /** From 0. */
  line: number;
}
