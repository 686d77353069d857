import type { Dialect } from './dialect.js';
import type { Document } from './document.js';
import type { FileTree, ReadProblem } from './file-tree.js';
import type { Settings } from './settings.js';

/** All that a run reads from. The core is a pure function of this. */
export interface Project {
  tree: FileTree;
  /** For what git does not hold, such as test results, when `tree` is the index or a revision. */
  disk: FileTree;
  /** Paths in results start from here. */
  cwd: string;
  /** The git root, else the configuration's folder, else `cwd`. Fingerprints and SARIF paths start from here. */
  root: string;
  settings: Settings;
  dialects: readonly Dialect[];
  parser: { parse(path: string, content: string | ReadProblem): Document };
}
