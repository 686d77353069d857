import { append } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import { wordingOf } from './wording.js';

/** A title that more workspaces share is a template's, and says nothing about which is which. */
const MOST_WITH_ONE_TITLE = 8;

function traitsOf({ workspace, items }: Graph): Set<string> {
  return new Set(
    items.flatMap(({ kind, title }) => (title ? `${workspace.dialect}\0${kind}\0${wordingOf(title)}` : [])),
  );
}

/** For each new workspace, the vanished one that it was: more than half of that one's titles are found in it. */
export function findMoves(vanished: readonly Graph[], arrived: readonly Graph[]): Map<Graph, Graph> {
  const holders = new Map<string, Graph[]>();
  for (const graph of arrived) for (const trait of traitsOf(graph)) append(holders, trait, graph);
  const candidates = vanished.flatMap((before) => {
    const telling = [...traitsOf(before)]
      .map((trait) => holders.get(trait) ?? [])
      .filter(({ length }) => length <= MOST_WITH_ONE_TITLE);
    const shared = new Map<Graph, number>();
    for (const after of telling.flat()) shared.set(after, (shared.get(after) ?? 0) + 1);
    return [...shared].map(([after, count]) => ({ before, after, share: count / telling.length }));
  });
  const moves = new Map<Graph, Graph>();
  const placed = new Set<Graph>();
  for (const { before, after, share } of candidates.sort((a, b) => b.share - a.share)) {
    if (share <= 0.5 || moves.has(after) || placed.has(before)) continue;
    moves.set(after, before);
    placed.add(before);
  }
  return moves;
}
