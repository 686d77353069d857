// All that is upstream and downstream of an item. This is the shape of `trace --format json`.

import { type Direction, isOnMainLine, rankOf, stepsFrom } from '../graph/chain.js';
import { impliedCoverOf } from '../graph/coverage.js';
import { proofOf } from '../graph/proof.js';
import { append } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import type { SourcePlace } from '../model/graph-data.js';
import type { Item } from '../model/item.js';
import type { Language } from '../model/language.js';
import { compareSpans } from '../model/span.js';
import { gapsOf, looseEnds } from './breaks.js';
import { codeData, type ItemData, itemData, lineOf, type TestData, testData } from './item-data.js';
import { labelOf } from './label.js';

export interface TracedItem extends ItemData {
  /** What it lacks, as in `no TC`. */
  gaps: string[];
}

export interface TraceNode extends TracedItem {
  /** One step further the same way. */
  items: TraceNode[];
  /** Those one step further that stand elsewhere in the tree. */
  also: string[];
}

export interface Trace extends TracedItem {
  upstream: TraceNode[];
  downstream: TraceNode[];
  /** Where it is covered by text that belongs to no item. */
  citedIn: SourcePlace[];
  tests: TestData[];
  code: SourcePlace[];
  waitsFor: TracedItem[];
  awaitedBy: TracedItem[];
  related: TracedItem[];
  brokenLinks: (SourcePlace & { id: string; kind: string })[];
}

/** The main line comes first, so that a test case stands under its criterion and not under a contract. */
function sorted(graph: Graph, items: readonly Item[]): Item[] {
  const aside = (item: Item): number => Number(!isOnMainLine(graph, item));
  return items.toSorted(
    (a, b) => aside(a) - aside(b) || rankOf(graph, a) - rankOf(graph, b) || compareSpans(a.span, b.span),
  );
}

/** Each item stands once, under the nearest item that leads to it. The others that do only name it. */
function treeOf(graph: Graph, root: Item, direction: Direction, describe: (item: Item) => TracedItem): TraceNode[] {
  const placed = new Set([root]);
  const owned = new Map<Item, Item[]>();
  const shared = new Map<Item, string[]>();
  for (const item of placed) {
    for (const next of sorted(graph, stepsFrom(graph, item, direction))) {
      if (placed.has(next)) append(shared, item, labelOf(next));
      else {
        placed.add(next);
        append(owned, item, next);
      }
    }
  }
  const nodesUnder = (item: Item): TraceNode[] =>
    (owned.get(item) ?? []).map((next) => ({
      ...describe(next),
      items: nodesUnder(next),
      also: shared.get(next) ?? [],
    }));
  return nodesUnder(root);
}

export function traceOf(graph: Graph, items: readonly Item[], cwd: string, lang: Language): Trace[] {
  const gaps = gapsOf(graph);
  const describe = (item: Item): TracedItem => ({
    ...itemData(graph, item, cwd),
    gaps: (gaps.get(item) ?? []).map((gap) => gap[lang]),
  });
  const listed = (some: readonly Item[]): TracedItem[] => sorted(graph, some).map(describe);
  return items.map((item) => {
    const family = new Set([item.parent, ...graph.children(item)]);
    const peers = graph.neighbours(item).filter((other) => rankOf(graph, other) === rankOf(graph, item));
    const waiting = graph.linksTo(item).flatMap(({ dependency, from }) => (dependency && from) || []);
    const { tests, code } = proofOf(graph, item);
    return {
      ...describe(item),
      upstream: treeOf(graph, item, 'upstream', describe),
      downstream: treeOf(graph, item, 'downstream', describe),
      citedIn: (impliedCoverOf(graph).places.get(item) ?? []).map(({ span }) => lineOf(graph, span, cwd)),
      tests: tests.map((test) => testData(test, cwd)),
      code: code.map((place) => codeData(place, cwd)),
      waitsFor: listed(graph.dependencies(item)),
      awaitedBy: listed([...new Set(waiting)]),
      related: listed(peers.filter((peer) => !family.has(peer))),
      brokenLinks: looseEnds(graph, item).map(({ id, kind, span }) => ({ id, kind, ...lineOf(graph, span, cwd) })),
    };
  });
}
