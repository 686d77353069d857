// A first reading shows which of the guessed kinds were wrong.

import type { WrittenDialect } from '../config/written-dialect.js';
import { sum } from '../model/collections.js';
import type { Graph } from '../model/graph.js';

const FEWEST_UNDEFINED = 5;

/** No item of it was read, or most of its IDs are defined nowhere, so its true home was not found. */
function isDoubtful(name: string, graphs: readonly Graph[]): boolean {
  const defined = sum(graphs, (graph) => graph.ofKind(name).length);
  const unknown = sum(
    graphs,
    (graph) => new Set(graph.links.flatMap((link) => (link.kind === name && !graph.target(link) ? link.key : []))).size,
  );
  return defined === 0 || (unknown >= FEWEST_UNDEFINED && unknown > defined);
}

/** The entry without such kinds, or the same entry where it has none. Requirements are kept while any was read. */
export function withoutDoubtfulKinds(entry: WrittenDialect, graphs: readonly Graph[]): WrittenDialect {
  const kinds = Object.entries(entry.like ? {} : (entry.kinds ?? {}));
  const isRead = (name: string): boolean => graphs.some((graph) => graph.ofKind(name).length > 0);
  const kept = kinds.filter(([name, { role }]) => (role === 'goal' ? isRead(name) : !isDoubtful(name, graphs)));
  if (kept.length === kinds.length || kept.length === 0) return entry;
  const names = new Set(kept.map(([name]) => name));
  const rest = kept.filter(([, { under }]) => under === undefined || names.has(under));
  return { ...entry, kinds: Object.fromEntries(rest) };
}
