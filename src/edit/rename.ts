// No dialect is asked how it spells an ID. The plan is tried in memory, and must read back as the same graph.
import type { Graph } from '../model/graph.js';
import type { Item, Link } from '../model/item.js';
import { baseName } from '../model/paths.js';
import { type Span, spanIn } from '../model/span.js';
import { type Changes, compatible } from './changes.js';
import { assertFree, assertRenamable, refusal, whereIs } from './renamable.js';
import {
  anchorEdits,
  definitionEdit,
  movesFor,
  type NewIds,
  namesSomethingElse,
  referenceEdits,
} from './rename-edits.js';
import { essenceOf, wholeId } from './spelling.js';

export interface RenamePlan extends Changes {
  item: Item;
  /** In its usual spelling. */
  newId: string;
  /** The workspace as it will be. */
  after: Graph;
  /** Places in `after` that still spell the old ID and are no references: code, comments and addresses. */
  leftAlone: Span[];
}

/** Reads the workspace as it would be after the changes. */
export type Reread = (changes: Changes) => Graph | undefined;

/** Changes the definition alone, to learn whether the dialect takes the new ID and how it spells it. */
function usualSpelling(graph: Graph, item: Item, written: string, reread: Reread): string {
  const edit = definitionEdit(graph, item, written);
  const moves = movesFor(graph, new Map([[item, written]]));
  const file = moves.get(item.span.file) ?? item.span.file;
  const trial = reread({ edits: edit ? [edit] : [], moves });
  const essence = essenceOf(written);
  const found = trial?.workspace.items.find(
    ({ kind, id, span }) => kind === item.kind && span.file === file && essenceOf(id) === essence,
  );
  if (found?.id === item.id) throw refusal(item, { en: 'that is its ID already', zh: '它已经是这个 ID' });
  if (found) return found.id;
  throw refusal(item, {
    en: `"${written}" is not an ID of the kind ${item.kind}`,
    zh: `"${written}" 不是 ${item.kind} 类型的 ID`,
  });
}

/** A part whose ID extends its parent's, as `FR-001.2` does, follows it. */
function withParts(graph: Graph, item: Item, newId: string): NewIds {
  const newIds = new Map([[item, newId]]);
  for (const [parent, id] of newIds) {
    for (const part of graph.children(parent)) {
      const rest = part.id.startsWith(parent.id) ? part.id.slice(parent.id.length) : '';
      if (/^\D/.test(rest)) newIds.set(part, id + rest);
    }
  }
  return newIds;
}

/** Each item, link and lack of cover in words that hold no offsets, with a place where it stands. */
function describe(graph: Graph, links: readonly Link[], newIds: NewIds, moves: Changes['moves']): Map<string, Span> {
  const nameOf = (item: Item | undefined): string => (item ? `${item.kind} ${newIds.get(item) ?? item.id}` : '');
  const fileOf = ({ file }: Span): string => moves.get(file) ?? file;
  const words = new Map<string, Span>();
  for (const item of graph.items) words.set(`${fileOf(item.span)} defines ${nameOf(item)}`, item.span);
  for (const { expectation, missing } of graph.coverage) {
    for (const item of missing) words.set(`no ${expectation.to} covers ${nameOf(item)}`, item.span);
  }
  for (const link of links) {
    const target = nameOf(graph.target(link)) || `unknown ${essenceOf(link.id)}`;
    words.set(`${fileOf(link.span)} ${nameOf(link.from)} ${link.dependency ?? false} → ${target}`, link.span);
  }
  return words;
}

function assertSameGraph(graph: Graph, rename: Omit<RenamePlan, 'leftAlone'>, newIds: NewIds, kept: Set<Link>): void {
  const { item, newId, after, moves } = rename;
  const followed = graph.links.filter((link) => !kept.has(link));
  const expected = describe(graph, followed, newIds, moves);
  // What was left alone now dangles, and a doubtful reference that meant nothing may now resolve.
  const keptKeys = new Set([...kept].map(({ key }) => key));
  const unexcused = after.links.filter((link) => after.target(link) || !keptKeys.has(link.key));
  const actual = describe(after, unexcused, new Map(), new Map());
  const lost = [...expected].find(([words]) => !actual.has(words));
  const gained = [...actual].find(([words]) => !expected.has(words) && !words.endsWith(`→ ${item.kind} ${newId}`));
  const place = lost ? whereIs(graph, lost[1]) : gained && whereIs(after, gained[1]);
  if (place)
    throw refusal(item, {
      en: `with ${newId} in its place, ${place} would no longer mean the same`,
      zh: `换成 ${newId} 后，${place} 的含义会改变`,
    });
  if (after.items.length !== graph.items.length)
    throw refusal(item, { en: `${newId} is taken`, zh: `${newId} 已被占用` });
}

function stillSpelled(after: Graph, id: string): Span[] {
  const known = new Set([...after.workspace.items, ...after.links.filter((link) => after.target(link))].map(startOf));
  return [...after.files.values()]
    .flatMap(({ path, text }) =>
      [...text.matchAll(wholeId(id))].map(({ index }) => spanIn(path, { start: index, end: index + id.length })),
    )
    .filter((span) => !known.has(startOf({ span })));
}

const startOf = ({ span }: { span: Span }): string => `${span.file} ${span.start}`;

/** Throws a `UsageError` that says why, where the rename cannot be right. */
export function planRename(graph: Graph, item: Item, written: string, reread: Reread): RenamePlan {
  assertRenamable(graph, item);
  assertFree(graph, item, written);
  const newId = usualSpelling(graph, item, written, reread);
  const newIds = withParts(graph, item, newId);
  const moves = movesFor(graph, newIds);
  const movedNames = new Set([...moves.keys()].map((path) => baseName(path).toLowerCase()));
  const links = [...newIds.keys()].flatMap((each) => graph.linksTo(each));
  const kept = new Set(links.filter((link) => namesSomethingElse(graph, link, movedNames)));
  const followed = links.filter((link) => !kept.has(link));
  const all = [
    ...referenceEdits(graph, newIds, followed),
    ...[...newIds].flatMap(([each, id]) => definitionEdit(graph, each, id) ?? []),
    ...anchorEdits(graph, item, newId),
  ];
  // One place may be found twice, as a definition and as a link.
  const edits = compatible(all.map((edit) => [edit])).flat();
  const after = reread({ edits, moves });
  if (!after) throw refusal(item, { en: 'the workspace would no longer be found', zh: '之后将找不到该工作区' });
  const rename = { item, newId, edits, moves, after };
  assertSameGraph(graph, rename, newIds, kept);
  return { ...rename, leftAlone: stillSpelled(after, item.id) };
}
