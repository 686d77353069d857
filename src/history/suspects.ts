import { rankOf, roleOf } from '../graph/chain.js';
import { append, groupBy } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import { contains } from '../model/span.js';
import { taskDetails } from '../roles/task.js';
import type { Comparison, Doubt, Pair, Suspect } from './facts.js';

const holds = ({ block }: Item, inner: Item): boolean =>
  block.file === inner.block.file && contains(block, inner.block);

function linkedBelow(graph: Graph, item: Item): Item[] {
  return graph.neighbours(item).filter((other) => rankOf(graph, other) > rankOf(graph, item) && !holds(other, item));
}

/** The items that rest directly on one: those linked to it from further down and, for a goal, its own criteria. */
function dependants(graph: Graph, item: Item): Set<Item> {
  const parts = roleOf(graph, item) === 'goal' ? graph.children(item) : [];
  return new Set([...parts.filter((part) => rankOf(graph, part) > rankOf(graph, item)), ...linkedBelow(graph, item)]);
}

/** Those that cite a whole, such as a requirement, and none of its parts: they rest on all the parts. */
function citingOnlyTheWhole(graph: Graph, whole: Item): Item[] {
  const parts = graph.children(whole);
  const exact = new Set([...parts, ...parts.flatMap((part) => graph.neighbours(part))]);
  const partRank = rankOf(graph, parts[0] ?? whole);
  return linkedBelow(graph, whole).filter((other) => !exact.has(other) && rankOf(graph, other) > partRank);
}

type Raise = (item: Item, doubt: Doubt) => void;

function raiseEdits({ before, after, pairs }: Comparison, excused: ReadonlySet<Item>, raise: Raise): void {
  const byItem = new Map(pairs.map((pair) => [pair.after, pair]));
  const edited = pairs.filter((pair) => pair.edit?.bearsDownstream && !excused.has(pair.before));
  const raiseOn = (items: Iterable<Item>, formerly: ReadonlySet<Item>, { after: upstream, edit }: Pair): void => {
    for (const item of items) {
      const own = byItem.get(item);
      if (edit && own && !own.edit && formerly.has(own.before)) raise(item, { cause: 'edited', upstream, edit });
    }
  };
  for (const pair of edited) raiseOn(dependants(after, pair.after), dependants(before, pair.before), pair);
  for (const [whole, [first]] of groupBy(edited, (pair) => pair.after.parent)) {
    const own = whole && byItem.get(whole);
    if (own && first && roleOf(after, whole) === 'goal')
      raiseOn(citingOnlyTheWhole(after, whole), dependants(before, own.before), first);
  }
}

/** A citation that was left as it was, while its number passed to another item. */
function raiseRepointings({ before, after, pairs, successors }: Comparison, raise: Raise): void {
  for (const pair of pairs) {
    const targetsOf = (graph: Graph, item: Item): Set<Item | undefined> =>
      new Set(graph.linksFrom(item).map((link) => graph.target(link)));
    const [meantOnce, citedNow] = [targetsOf(before, pair.before), targetsOf(after, pair.after)];
    const stillMeant = new Set([...meantOnce].map((item) => item && successors.get(item)));
    const seen = new Set<Item>();
    for (const link of after.linksFrom(pair.after)) {
      const [meant, upstream] = [before.target(link), after.target(link)];
      if (!meant || !upstream || !meantOnce.has(meant) || seen.has(meant) || holds(pair.after, upstream)) continue;
      seen.add(meant);
      const meantNow = successors.get(meant);
      if (meantNow ? citedNow.has(meantNow) : stillMeant.has(upstream)) continue;
      raise(pair.after, { cause: 'repointed', upstream, citation: link.run ?? link.span, meant, meantNow });
    }
  }
}

/** `excused` holds earlier items whose change was reviewed as a whole elsewhere. */
export function findSuspects(comparison: Comparison, excused: ReadonlySet<Item>): Suspect[] {
  const tasks = comparison.after.workspace.facts.get(taskDetails);
  const doubts = new Map<Item, Doubt[]>();
  const raise: Raise = (item, doubt) => {
    if (!item.retired && !tasks?.get(item)?.invalidated) append(doubts, item, doubt);
  };
  raiseRepointings(comparison, raise);
  raiseEdits(comparison, excused, raise);
  return [...doubts].map(([item, found]) => ({ item, doubts: found }));
}
