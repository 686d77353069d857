// Which items, and which stretches of text, somebody has to read to work on one item.
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import { compareSpans, isInside, type Span } from '../model/span.js';
import { isOnMainLine, rankOf, roleOf, stepsFrom } from './chain.js';
import { wholesOf } from './work-order.js';

export interface ServedText {
  item: Item;
  spans: Span[];
}

/** The item's definition and the later places that add to it. */
export function wholeTextOf({ block, restatements = [] }: Item): Span[] {
  return [block, ...restatements.filter((span) => !isInside(block, span))];
}

/** Its text less that of its parts. */
function ownTextOf(graph: Graph, item: Item): Span[] {
  const parts = graph.children(item).map(({ block }) => block);
  return wholeTextOf(item).flatMap((span) => {
    const cuts = parts.filter((part) => part.start > span.start && isInside(span, part)).sort(compareSpans);
    return [{ end: span.start }, ...cuts]
      .map(({ end }, index) => ({ file: span.file, start: end, end: cuts[index]?.start ?? span.end }))
      .filter((rest) => /[\p{L}\p{N}]/u.test(graph.textAt(rest)));
  });
}

/**
 * What an item serves, furthest upstream first. What is cited is read whole, with its parts. What is only the whole of
 * a cited part is read without its other parts. A decision or a contract is shared, so the chain stops at one.
 */
export function servedBy(graph: Graph, item: Item): ServedText[] {
  const own = new Set([item, ...wholesOf(graph, item)]);
  const cited = new Set<Item>();
  const reached = new Set([item]);
  // A task with subtasks serves what they do.
  if (roleOf(graph, item) === 'task')
    for (const each of reached) for (const part of graph.children(each)) reached.add(part);
  const inside = new Set(reached);
  for (const each of reached) {
    const [whole] = wholesOf(graph, each);
    const leadsOn = inside.has(each) || isOnMainLine(graph, each);
    for (const next of leadsOn ? stepsFrom(graph, each, 'upstream') : []) {
      reached.add(next);
      if (next !== whole && !own.has(next)) cited.add(next);
    }
  }
  for (const each of cited) for (const part of graph.children(each)) if (!part.retired) cited.add(part);
  const isRead = (each: Item): boolean =>
    inside.has(each) || wholesOf(graph, each).some((whole) => cited.has(whole) && isInside(whole.block, each.block));
  return [...new Set([...reached, ...cited])]
    .filter((each) => !isRead(each))
    .sort((a, b) => rankOf(graph, a) - rankOf(graph, b) || compareSpans(a.span, b.span))
    .map((each) => ({ item: each, spans: cited.has(each) ? wholeTextOf(each) : ownTextOf(graph, each) }));
}
