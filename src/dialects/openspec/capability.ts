import { findEntry } from '../../files/walk.js';
import type { Reader } from '../../model/dialect.js';
import { Facts } from '../../model/facts.js';
import { emptyNotes, type Workspace } from '../../model/workspace.js';
import { accounted } from '../unread/index.js';
import { specFiles } from './facts.js';
import { SCENARIO_COVERAGE, specItems } from './items.js';
import { KINDS } from './kinds.js';
import { type Layout, SPEC_FILE } from './layout.js';
import { readMainSpec } from './main-spec.js';
import { noteUnfinished } from './notes.js';

/** A main spec. It states what is, so it has no phases. */
export function readCapability(root: string, layout: Layout, reader: Reader): Omit<Workspace, 'dialect'> {
  const document = reader.markdown(findEntry(reader.tree, root, SPEC_FILE) ?? `${root}/${SPEC_FILE}`);
  const spec = readMainSpec(document, layout.below.join('/'));
  const { anchor, purpose, hasRequirementsSection, requirements, operationHeadings, looseLines } = spec;
  const notes = emptyNotes();
  if (!document.problem) {
    // Free text, or a delta that was saved as a spec, lacks both sections and is one fault.
    if (hasRequirementsSection && !purpose) notes.absentSections.push({ span: anchor, name: '"## Purpose"' });
    if (!hasRequirementsSection && operationHeadings.length === 0)
      notes.absentSections.push({ span: anchor, name: '"## Requirements"' });
    if (hasRequirementsSection && requirements.length === 0 && !looseLines.some(({ isRefused }) => isRefused))
      notes.empty.push({ span: anchor, expected: ['"### Requirement: …"'] });
    noteUnfinished(notes, document, spec);
  }
  const workspace: Omit<Workspace, 'dialect'> = {
    root,
    projectRoot: layout.projectRoot,
    anchor,
    kinds: KINDS,
    items: specItems(spec),
    links: [],
    expectations: [SCENARIO_COVERAGE],
    notes,
    handoffs: [],
    facts: new Facts().provide(specFiles, () => [spec]),
  };
  return accounted(workspace, reader, { from: [document], names: [SPEC_FILE] });
}
