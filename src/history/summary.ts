import { reachedFrom } from '../graph/chain.js';
import { spoken } from '../graph/names.js';
import { summaryOf } from '../graph/summary.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import type { Language } from '../model/language.js';
import type { CoverageFigure } from '../model/result.js';
import { isProof } from '../model/workspace.js';
import { type History, isNewlyRetired, type NamedItem, type WorkspaceChanges } from './facts.js';
import { surelyRemoved } from './losses.js';

export type ItemChanges = Omit<WorkspaceChanges, 'root' | 'fate' | 'otherPath'>;

export const NO_CHANGES: ItemChanges = {
  added: [],
  changed: [],
  renumbered: [],
  retired: [],
  removed: [],
  downstream: [],
  coverage: { before: [], after: [] },
};

/** The base's source is not read, so coverage by tests and code has no earlier figure. */
const coverageOf = (graph: Graph): CoverageFigure[] =>
  summaryOf(graph, graph.workspace.root).coverage.filter(({ to }) => !isProof(graph.workspace, to));

function namer(graph: Graph, lang: Language): (item: Item) => NamedItem {
  return (item) => ({ name: spoken(graph, item)[lang], title: item.title === item.id ? '' : item.title });
}

export function summarizeArrival(graph: Graph, lang: Language): ItemChanges {
  return {
    ...NO_CHANGES,
    added: graph.items.map(namer(graph, lang)),
    coverage: { before: [], after: coverageOf(graph) },
  };
}

export function summarizeDeletion(graph: Graph, lang: Language): ItemChanges {
  return {
    ...NO_CHANGES,
    removed: graph.items.map(namer(graph, lang)),
    coverage: { before: coverageOf(graph), after: [] },
  };
}

export function summarizeComparison(comparison: History, lang: Language): ItemChanges {
  const { before, after, pairs } = comparison;
  const named = namer(after, lang);
  const removed = surelyRemoved(comparison);
  const added = [
    ...comparison.added,
    ...pairs.flatMap((pair) => (pair.before.retired && !pair.after.retired ? pair.after : [])),
  ];
  const retired = pairs.filter(isNewlyRetired).map((pair) => pair.after);
  const edited = pairs.filter((pair) => pair.edit && !pair.before.retired);

  const bearing = edited.flatMap((pair) => (pair.edit?.bearsDownstream ? pair.after : []));
  const reached = reachedFrom(after, [...added, ...bearing, ...retired], 'downstream');
  for (const { item } of comparison.suspects) reached.add(item);
  const orphaned = reachedFrom(before, removed, 'downstream');
  const listed = new Set([...added, ...edited.map((pair) => pair.after)]);
  const downstream = pairs.filter(
    (pair) => (reached.has(pair.after) || orphaned.has(pair.before)) && !listed.has(pair.after) && !pair.after.retired,
  );
  return {
    added: added.map(named),
    changed: edited.map(({ after: item, edit }) => ({ ...named(item), was: edit?.was ?? '', now: edit?.now ?? '' })),
    renumbered: pairs.filter((pair) => pair.renumbered).map((pair) => ({ ...named(pair.after), was: pair.before.id })),
    retired: retired.map(named),
    removed: removed.map(namer(before, lang)),
    downstream: downstream.map((pair) => named(pair.after)),
    coverage: { before: coverageOf(before), after: coverageOf(after) },
  };
}
