// The one computation of coverage. Every figure, gap and drawn line comes from `coversOf`.
import { append, cached, isEmpty } from '../model/collections.js';
import { UsageError } from '../model/errors.js';
import type { Coverage, Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import { LIMITS } from '../model/limits.js';
import type { Span } from '../model/span.js';
import type { Cover, Expectation } from '../model/workspace.js';

const isItem = (cover: Cover): cover is Item => 'kind' in cover;

function coversOf(graph: Graph, expectation: Expectation, item: Item): Iterable<Cover> {
  return expectation.coversOf?.(item, graph) ?? graph.neighbours(item).filter(({ kind }) => kind === expectation.to);
}

function dueItems(graph: Graph, { from, appliesTo }: Expectation): Item[] {
  return graph.ofKind(from).filter((item) => !item.retired && (appliesTo?.(item, graph) ?? true));
}

/** Each once, and a duplicate as its first definition. */
function itemsAmong(graph: Graph, covers: readonly Cover[]): Item[] {
  return [...new Set(covers.filter(isItem).flatMap(({ kind, key }) => graph.find(kind, key) ?? []))];
}

export function coveringItems(graph: Graph, expectation: Expectation, item: Item): Item[] {
  return itemsAmong(graph, [...coversOf(graph, expectation, item)]);
}

export function measure(graph: Graph, expectation: Expectation): Coverage {
  const { isCovered = (item: Item) => !isEmpty(coversOf(graph, expectation, item)) } = expectation;
  const items = dueItems(graph, expectation);
  return { expectation, total: items.length, missing: items.filter((item) => !isCovered(item, graph)) };
}

/** What covers an item though no link joins the two, as a task that cites a requirement covers its criteria. */
export interface ImpliedCover {
  downstream: ReadonlyMap<Item, readonly Item[]>;
  upstream: ReadonlyMap<Item, readonly Item[]>;
  /** For an item that only text outside any item covers: where that is, and the kind that it stands in for. */
  places: ReadonlyMap<Item, readonly { kind: string; span: Span }[]>;
}

function tooMany(): UsageError {
  const limit = LIMITS.matrixEntries.toLocaleString('en');
  return new UsageError({
    en: `citations of whole items imply over ${limit} links to their parts; cite the parts that are meant`,
    zh: `对整体的引用隐含了超过 ${limit} 条指向其各部分的链接；请直接引用所指的部分`,
  });
}

/** What the item's own links and its parts lead to. */
function joinedTo(graph: Graph, item: Item): Set<Item> {
  const family = new Set([item]);
  for (const each of family) for (const part of graph.children(each)) family.add(part);
  return new Set([...family].flatMap((each) => [each, ...graph.neighbours(each)]));
}

function findImplied(graph: Graph): ImpliedCover {
  const [downstream, upstream] = [new Map<Item, Item[]>(), new Map<Item, Item[]>()];
  const places = new Map<Item, { kind: string; span: Span }[]>();
  let count = 0;
  for (const expectation of graph.workspace.expectations) {
    for (const item of expectation.coversOf ? dueItems(graph, expectation) : []) {
      const covers = [...coversOf(graph, expectation, item)];
      count += covers.length;
      if (count > LIMITS.matrixEntries) throw tooMany();
      const items = itemsAmong(graph, covers);
      if (items.length === 0 && covers[0]) append(places, item, { kind: expectation.to, span: covers[0] as Span });
      const joined = joinedTo(graph, item);
      for (const cover of items) {
        if (joined.has(cover) || cover.retired) continue;
        append(downstream, item, cover);
        append(upstream, cover, item);
      }
    }
  }
  return { downstream, upstream, places };
}

const implied = new WeakMap<Graph, ImpliedCover>();

export function impliedCoverOf(graph: Graph): ImpliedCover {
  return cached(implied, graph, () => findImplied(graph));
}
