import type { Grade } from '../../model/workspace.js';
import type { TeamFiles } from './files.js';

/** How far a workspace has come, which decides what is asked of it. */
export interface Stage {
  files: TeamFiles;
  grade: Grade;
  phase: number;
  gated: boolean;
  /** The kinds of which some item is defined. */
  present: ReadonlySet<string>;
}

/** Grade M may keep the documents of phases 1 and 2 in spec-lite.md. */
export function isLiteForm({ files, grade }: Stage): boolean {
  return grade !== 'L' && files.main['spec-lite.md'] !== undefined;
}
