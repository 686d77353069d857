// The words that belong to an item, as a reader sees them.
import { append, cached } from '../model/collections.js';
import { isDocument } from '../model/document.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import { compareSpans, contains, type Span } from '../model/span.js';

const LINK = /\[([^[\]\n]*)\]\([^()\s]*\)/g;
const EMPHASIS_OR_CODE = /[*`]|(?<![\w])_+|_(?!\w)/g;

const nestings = new WeakMap<Graph, Map<Item, Item[]>>();

/** For each item, those whose definitions stand directly inside its own. */
function nestingOf(graph: Graph): Map<Item, Item[]> {
  const inner = new Map<Item, Item[]>();
  const open: Item[] = [];
  const holds = ({ block: outer }: Item, { block }: Item): boolean =>
    outer.file === block.file && outer.end >= block.end && outer.end - outer.start > block.end - block.start;
  const sorted = graph.workspace.items.toSorted(({ block: a }, { block: b }) => compareSpans(a, b) || b.end - a.end);
  for (const item of sorted) {
    while (open.length > 0 && !holds(open.at(-1) as Item, item)) open.pop();
    if (open.length > 0) append(inner, open.at(-1) as Item, item);
    open.push(item);
  }
  return inner;
}

/** An item's definition, without those of the items inside it that are `apart`. */
export function ownSpans(graph: Graph, item: Item, isApart: (inner: Item) => boolean = () => true): Span[] {
  const nesting = cached(nestings, graph, () => nestingOf(graph));
  const gapsIn = (outer: Item): Span[] =>
    (nesting.get(outer) ?? []).flatMap((inner) => (isApart(inner) ? inner.block : gapsIn(inner)));
  const { file, end } = item.block;
  let { start } = item.block;
  const spans: Span[] = [];
  for (const gap of [...gapsIn(item), { start: end, end }]) {
    if (gap.start > start) spans.push({ file, start, end: gap.start });
    start = Math.max(start, gap.end);
  }
  return spans;
}

/** Offset for offset like the file, with comments and fenced code blanked and full-width characters as typed. */
export function readableAt(graph: Graph, span: Span): string {
  const file = graph.files.get(span.file);
  const text = graph.textAt(span);
  if (!file || !isDocument(file) || (file.frontMatter && span.end <= file.frontMatter.end)) return text;
  const words = file.visible
    .slice(span.start, span.end)
    .replace(/[^ \n]+/g, (word, at: number) => text.slice(at, at + word.length));
  // `visible` has a space for the CR of a CRLF, before which a pattern's `$` would not match.
  return words.replace(/ (?=\n)/g, (space, at: number) => (text[at] === '\r' ? '\r' : space));
}

/** On one line, without emphasis, backticks or the targets of links. */
export function withoutMarkup(text: string): string {
  return text.replace(LINK, '$1').replace(EMPHASIS_OR_CODE, '').replace(/\s+/g, ' ').trim();
}

/** Where an item says what it says: after its ID, and outside the items inside it. */
export function textSpans(graph: Graph, item: Item): Span[] {
  const whole = item.fields.get('text') ?? item.block;
  const from = whole === item.block && contains(whole, item.span) ? item.span.end : whole.start;
  return ownSpans(graph, item)
    .map(({ file, start, end }) => ({ file, start: Math.max(start, from), end: Math.min(end, whole.end) }))
    .filter(({ start, end }) => start < end);
}

export function textOf(graph: Graph, item: Item): string {
  const pieces = textSpans(graph, item).map((span) => readableAt(graph, span));
  return withoutMarkup(pieces.join('\n')).replace(/^[\s:：|]+/, '');
}
