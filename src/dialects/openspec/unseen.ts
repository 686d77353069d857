// Specs and changes that lie where OpenSpec never looks. Each is a workspace that says only this.
import type { Reader } from '../../model/dialect.js';
import { Facts } from '../../model/facts.js';
import { baseName } from '../../model/paths.js';
import type { SourceFile } from '../../model/source.js';
import { emptyContents, type Workspace } from '../../model/workspace.js';
import { anchorOf } from '../reader/anchor.js';
import { specFiles, type Unseen, unseen } from './facts.js';
import { KINDS } from './kinds.js';
import { type Layout, SPEC_FILE } from './layout.js';
import { readMainSpec } from './main-spec.js';

export function unseenWorkspace(
  root: string,
  { projectRoot }: Layout,
  what: Unseen['what'],
  files: readonly SourceFile[],
  expected: string,
): Omit<Workspace, 'dialect'> {
  const spans = files.map(anchorOf);
  return {
    root,
    projectRoot,
    anchor: anchorOf(files[0] as SourceFile),
    ...emptyContents(),
    kinds: KINDS,
    facts: new Facts().provide(specFiles, () => []).provide(unseen, () => ({ what, spans, expected })),
  };
}

/** A file under specs/ that is not called spec.md. Without a requirement it is only a note. */
export function readMisnamedSpec(path: string, layout: Layout, reader: Reader): Omit<Workspace, 'dialect'> | undefined {
  if (readMainSpec(reader.peek(path), '').requirements.every(({ unlabelled }) => unlabelled)) return undefined;
  const expected = ['specs', ...layout.below.slice(0, -1), baseName(path).slice(0, -'.md'.length), SPEC_FILE].join('/');
  return unseenWorkspace(path, layout, 'spec', [reader.markdown(path)], expected);
}
