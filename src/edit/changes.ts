import { groupBy } from '../model/collections.js';
import { compareSpans, type Edit } from '../model/span.js';

export interface Changes {
  /** In the files as they are now. No two overlap. */
  edits: readonly Edit[];
  /** New paths by old, for files that move once they are edited. */
  moves: ReadonlyMap<string, string>;
}

/** The groups that can be applied together. A group that touches an earlier one's text is left out whole. */
export function compatible(groups: readonly (readonly Edit[])[]): (readonly Edit[])[] {
  const entries = groups.flatMap((group) => group.map((edit) => ({ edit, group })));
  const dropped = new Set<readonly Edit[]>();
  let last: Edit | undefined;
  for (const { edit, group } of entries.sort((a, b) => compareSpans(a.edit, b.edit))) {
    if (dropped.has(group)) continue;
    if (last?.file === edit.file && (edit.start < last.end || edit.start === last.start)) dropped.add(group);
    else last = edit;
  }
  return groups.filter((group) => !dropped.has(group));
}

/** The new text of each edited file. */
export function applyEdits(edits: readonly Edit[], textOf: (file: string) => string): Map<string, string> {
  const texts = new Map<string, string>();
  for (const [file, own] of groupBy(edits.toSorted(compareSpans), (edit) => edit.file)) {
    const text = textOf(file);
    const pieces = own.map((edit, index) => text.slice(own[index - 1]?.end ?? 0, edit.start) + edit.replacement);
    texts.set(file, pieces.join('') + text.slice(own.at(-1)?.end));
  }
  return texts;
}
