import { type DocumentSymbol, type SymbolInformation, SymbolKind } from 'vscode-languageserver';
import { roleOf } from '../graph/chain.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import { relativePath } from '../model/paths.js';
import { compareSpans, contains, type Span, trimRange } from '../model/span.js';
import type { Role } from '../model/workspace.js';
import { printable } from '../report/printable.js';
import { labelOf } from '../views/label.js';
import { shorten } from '../views/shorten.js';
import { rangeOf, type Uris } from './places.js';

const MOST_FOUND = 500;
const TITLE_LENGTH = 100;

/** Only kinds of the protocol's first version, which every editor knows. */
const KINDS: Partial<Record<Role, SymbolKind>> = {
  goal: SymbolKind.Class,
  criterion: SymbolKind.Property,
  test: SymbolKind.Method,
  task: SymbolKind.Function,
  contract: SymbolKind.Interface,
  decision: SymbolKind.Constant,
};

const kindOf = (graph: Graph, item: Item): SymbolKind => KINDS[roleOf(graph, item)] ?? SymbolKind.String;

/** The title is part of the name, since editors search names alone. */
export function nameOf(item: Item): string {
  const title = item.title === item.id ? '' : shorten(item.title, TITLE_LENGTH);
  return printable(`${labelOf(item)} ${title}`).trim() || item.kind;
}

/** The definition, which the protocol wants to hold the ID. */
function extentOf(graph: Graph, { block, span }: Item): Span {
  if (block.file !== span.file) return span;
  const { start, end } = trimRange(graph.files.get(block.file)?.text ?? '', block.start, block.end);
  return { file: span.file, start: Math.min(start, span.start), end: Math.max(end, span.end) };
}

const itemsIn = (graph: Graph, path: string): Item[] =>
  graph.items.filter(({ span }) => span.file === path).sort((a, b) => compareSpans(a.span, b.span));

/** A file's items, each under the one whose text holds it. */
export function outlineOf(graph: Graph, path: string): DocumentSymbol[] {
  const top: DocumentSymbol[] = [];
  const open: { extent: Span; children: DocumentSymbol[] }[] = [];
  for (const item of itemsIn(graph, path)) {
    const [extent, children] = [extentOf(graph, item), []];
    while (open.length > 0 && !contains(open.at(-1)?.extent as Span, extent)) open.pop();
    const ranges = { range: rangeOf(graph, extent), selectionRange: rangeOf(graph, item.span) };
    (open.at(-1)?.children ?? top).push({ name: nameOf(item), kind: kindOf(graph, item), ...ranges, children });
    open.push({ extent, children });
  }
  return top;
}

function symbolOf(graph: Graph, item: Item, containerName: string | undefined, uris: Uris): SymbolInformation {
  return { name: nameOf(item), kind: kindOf(graph, item), location: uris.locationOf(graph, item.span), containerName };
}

/** For an editor that shows no tree. */
export function flatOutlineOf(graph: Graph, path: string, uris: Uris): SymbolInformation[] {
  return itemsIn(graph, path).map((item) => symbolOf(graph, item, item.parent && nameOf(item.parent), uris));
}

/** The items whose ID and title hold every word of the query, those found by their ID first. `fr1` finds FR-001. */
export function findSymbols(
  folders: readonly { cwd: string; graphs: readonly Graph[] }[],
  query: string,
  uris: Uris,
): SymbolInformation[] {
  const bare = (id: string): string => id.toLowerCase().replace(/[-_\s]|(?<!\d)0+(?=\d)/g, '');
  const [words, wanted] = [query.toLowerCase().split(/\s+/), bare(query)];
  const rankOf = (item: Item): number => {
    const [id, text] = [bare(item.id), `${labelOf(item)} ${item.title}`.toLowerCase()];
    return [id === wanted, id.startsWith(wanted), words.every((word) => text.includes(word))].indexOf(true);
  };
  const graphs = new Map(
    folders.flatMap(({ cwd, graphs }) =>
      graphs.map((graph) => [`${graph.workspace.root}\0${graph.workspace.dialect}`, { cwd, graph }] as const),
    ),
  );
  return [...graphs.values()]
    .flatMap(({ cwd, graph }) => graph.items.map((item) => ({ cwd, graph, item, rank: rankOf(item) })))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_FOUND)
    .map(({ cwd, graph, item }) => symbolOf(graph, item, relativePath(cwd, graph.workspace.root), uris));
}
