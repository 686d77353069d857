import { specChange } from '../dialects/openspec/facts.js';
import { roleOf } from '../graph/chain.js';
import { groupBy } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import type { SourceFile } from '../model/source.js';
import type { Span } from '../model/span.js';
import { isShelved } from '../roles/sources.js';
import type { Comparison, Loss, Pair } from './facts.js';

/** Another rule says why such a file's items are not seen. */
function hidesItems({ problem, markupFaults }: SourceFile): boolean {
  return (
    problem !== undefined || markupFaults.some(({ fault }) => ['openFence', 'openComment', 'conflict'].includes(fault))
  );
}

/** Gives a test for items whose name is no promise: a task's own checklist, a step with no number, a mere proposal. */
function informalIn(graph: Graph): (item: Item) => boolean {
  const taskFiles = new Set(graph.withRole('task').flatMap(({ block }) => (block.start === 0 ? block.file : [])));
  const isProposal = graph.workspace.facts.get(specChange) !== undefined;
  return (item) => {
    const role = roleOf(graph, item);
    if (role === 'task') return item.title.startsWith(item.id);
    return isProposal || (role === 'criterion' && taskFiles.has(item.block.file));
  };
}

/** For each removed item, the next of its kind that is still there, or else the last. */
export function placesOfRemoved({ before, after, successors }: Comparison): Map<Item, Span> {
  const firstInFile = new Map(after.items.toReversed().map(({ span }) => [after.nameOf(span.file), span]));
  const places = new Map<Item, Span>();
  for (const siblings of groupBy(before.items, ({ kind, parent }) => `${kind}\0${parent?.key}`).values()) {
    const last = siblings.findLast((item) => successors.has(item)) ?? siblings[0]?.parent;
    let near = last && successors.get(last);
    for (const item of siblings.toReversed()) {
      near = successors.get(item) ?? near;
      if (!successors.has(item))
        places.set(item, near?.span ?? firstInFile.get(before.nameOf(item.span.file)) ?? after.workspace.anchor);
    }
  }
  return places;
}

/** The removed items that are surely gone, and not only archived, or hidden by a fault in their file. */
export function surelyRemoved({ before, after, removed }: Comparison): Item[] {
  const hiding = new Set([...after.files.values()].filter(hidesItems).map(({ path }) => after.nameOf(path)));
  const isKept = after.workspace.facts.get(isShelved);
  return removed.filter((item) => !hiding.has(before.nameOf(item.span.file)) && !isKept?.(item));
}

function deletions(comparison: Comparison, items: readonly Item[]): Loss[] {
  const { before, after } = comparison;
  const places = placesOfRemoved(comparison);
  const inUse = new Set(after.items.map(({ span }) => after.nameOf(span.file)));
  return [...groupBy(items, ({ span }) => before.nameOf(span.file))].flatMap(([file, lost]): Loss[] => {
    if (lost.length > 1 && !inUse.has(file))
      return [{ how: 'fileDeleted', file, items: lost, span: after.workspace.anchor }];
    return lost.map((item) => ({ how: 'deleted', item, span: places.get(item) as Span }));
  });
}

/** One insertion shifts every later number of its list, so a list's renumbered items are one loss. */
function renumberings(pairs: readonly Pair[]): Loss[] {
  const listOf = ({ before }: Pair): string =>
    `${before.kind}\0${before.sequence?.series ?? before.parent?.key ?? before.key}`;
  return [...groupBy(pairs, listOf).values()].map((run) => ({
    how: 'renumbered',
    pairs: run,
    span: (run[0] as Pair).after.span,
  }));
}

/** A part that went with its whole is no loss of its own. */
export function findLosses(comparison: Comparison, excused: ReadonlySet<Item>): Loss[] {
  const isInformal = informalIn(comparison.before);
  const counts = (item: Item): boolean => !excused.has(item) && !isInformal(item);
  const removed = surelyRemoved(comparison).filter(counts);
  const renumbered = comparison.pairs.filter((pair) => pair.renumbered && counts(pair.before));
  const lost = new Set([...removed, ...renumbered.map(({ before }) => before)]);
  const gone = new Set(removed);
  return [
    ...deletions(
      comparison,
      removed.filter(({ parent }) => !parent || !gone.has(parent)),
    ),
    ...renumberings(renumbered.filter(({ before: { parent } }) => !parent || !lost.has(parent))),
  ];
}
