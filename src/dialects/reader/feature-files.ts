// For formats in which a feature is a folder that gains one document in each of three phases.
import { findEntry } from '../../files/walk.js';
import { cached } from '../../model/collections.js';
import type { Reader } from '../../model/dialect.js';
import type { Document } from '../../model/document.js';
import type { FileTree } from '../../model/file-tree.js';
import type { Link } from '../../model/item.js';
import { joinPath, parentOf } from '../../model/paths.js';
import { type DocumentNotes, emptyNotes, type Kind, type Sourced, type Workspace } from '../../model/workspace.js';
import { anchorOf } from './anchor.js';
import type { IdReader } from './index.js';
import { findOpenQuestions } from './open-questions.js';
import { findPlaceholders } from './placeholders.js';

/** A folder with one of these is Agent Teams', whatever else it has. */
export const AGENT_TEAMS_FILES = ['spec-lite.md', 'testcases.md'];

type FolderTest = (folder: string, tree: FileTree) => boolean;

export interface PhaseDocument {
  name: string;
  document: Document | undefined;
  /** What it exists to define, as messages name it. The plan has none. */
  expected?: readonly string[];
  /** The others rest on it, so it is due as soon as a later one is written. */
  isSpec?: boolean;
}

export function openIn(root: string, name: string, reader: Reader): Document | undefined {
  const path = findEntry(reader.tree, root, name);
  return path && reader.tree.kindOf(path) === 'file' ? reader.markdown(path) : undefined;
}

/** People write task.md for tasks.md, and the meaning is plain. */
const spellingsOf = (name: string): string[] => [name, name.replace(/s\.md$/, '.md')];

export function hasDocument(tree: FileTree, folder: string, name: string): boolean {
  return spellingsOf(name).some((each) => findEntry(tree, folder, each) !== undefined);
}

export function openDocument(root: string, name: string, reader: Reader): Document | undefined {
  const [usual = name, singular = name] = spellingsOf(name);
  return openIn(root, usual, reader) ?? openIn(root, singular, reader);
}

/** Whether some folder beside this one, or itself, passes. It is asked for every file, so each tree keeps its answers. */
export function neighbourTest(passes: FolderTest): FolderTest {
  const answers = new WeakMap<FileTree, Map<string, boolean>>();
  return (folder, tree) => {
    const parent = parentOf(folder);
    const known = cached(answers, tree, () => new Map<string, boolean>());
    return cached(known, parent, () =>
      tree.entries(parent).some(({ name, kind }) => kind === 'folder' && passes(joinPath(parent, name), tree)),
    );
  };
}

export function isInOwnScheme(path: string, { settings }: Reader): boolean {
  return settings.config.dialects.some((scheme) => scheme.rootOf(path) !== undefined);
}

/** It is in an archive, or is a template. */
export function isPutAway(root: string): boolean {
  const isArchived = /\/specs\/[_.]?(?:archived?|completed?|done|deprecated|old)\/(?!.*\/specs\/)/i.test(root);
  const isTemplate = /\/specs\/[_.]?templates?$/i.test(root);
  return isArchived || isTemplate;
}

/** Nobody polishes a feature that has been put away, so only what is broken in it is more than a note. */
export function severitiesAt(root: string): Workspace['severities'] {
  const polish = [
    'coverage/uncovered',
    'doc/placeholder',
    'doc/open-question',
    'doc/link',
    'doc/total',
    'claim/file',
    'id/gap',
  ];
  return isPutAway(root) ? Object.fromEntries(polish.map((rule) => [rule, 'note'])) : undefined;
}

/** Nothing points into a stub, or into a spec in free text, so it breaks nothing yet. */
export function isPointedInto(kinds: readonly Kind[], links: readonly Link[]): boolean {
  const unknown = new Set(kinds.filter((kind) => kind.unknown && kind.role !== 'task').map(({ name }) => name));
  return links.some(({ kind, from, strength }) => from && strength !== 'tentative' && unknown.has(kind));
}

/** Some tools start a feature with a tasks.md that only says "to be generated". That is not yet a document. */
function isWritten(document: Document, ids: IdReader): boolean {
  const hasContent = document.blocks.some(({ type }) => type === 'list' || type === 'table' || type === 'fence');
  return hasContent || document.problem !== undefined || ids.definitionsIn(document).length > 0;
}

/** That of `--phase`, or else the one that the documents have reached. */
export function phaseAt(gate: number | undefined, reached: number): Sourced<number> {
  return gate === undefined ? { value: reached, source: 'documents' } : { value: gate, source: '--phase' };
}

/** The phase and the notes of a feature whose documents are given in the order of their phases, the tasks last. */
export function stageOf(
  given: readonly PhaseDocument[],
  { ids, kinds, links }: { ids: IdReader; kinds: readonly Kind[]; links: readonly Link[] },
  gate: number | undefined,
): Required<Pick<Workspace, 'phase' | 'notes'>> {
  const phased = given.map((each, index) => {
    const isStub = index === given.length - 1 && each.document && !isWritten(each.document, ids);
    return { ...each, phase: index + 1, document: isStub ? undefined : each.document };
  });
  const latest = phased.findLast(({ document }) => document)?.phase ?? 1;
  const due = phased.filter(({ phase }) => phase <= (gate ?? latest));
  const written = due.flatMap(({ document }) => document ?? []);
  const empty: DocumentNotes['empty'] = due.flatMap(({ document, expected }) =>
    document && expected && !document.problem && ids.definitionsIn(document).length === 0
      ? { span: anchorOf(document), expected, isStub: !isPointedInto(kinds, links) }
      : [],
  );
  // A design or a plan may stand alone, where nothing in it rests on a spec.
  const isNeeded = (name: string): boolean =>
    links.some(({ kind }) => ['goal', 'criterion'].includes(kinds.find((each) => each.name === kind)?.role ?? '')) ||
    written.some(({ text }) => text.includes(name));
  return {
    phase: phaseAt(gate, latest),
    notes: {
      ...emptyNotes(),
      // A gate needs every document up to its phase. Otherwise people may skip the plan.
      missing: due
        .filter(({ document, isSpec }) => !document && (gate !== undefined || isSpec))
        .map(({ name, phase }) => ({ name, phase, isUnneeded: gate === undefined && !isNeeded(name) })),
      empty,
      placeholders: written.flatMap(findPlaceholders),
      openQuestions: written.flatMap((document) =>
        findOpenQuestions(document).map((span) => ({ ...span, isNoted: document.visible[span.start] !== '[' })),
      ),
      wideRanges: ids.scanner.ranges.tooWide,
    },
  };
}
