import { cached } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import { nearest } from '../model/nearest.js';

/** A search by edit distance reads every item of the kind, so only the first few unknown IDs get one. */
const FULL_SEARCHES = 25;

const sortedCharacters = (id: string): string => [...id].sort().join('');

function firstBy<Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, string> {
  return new Map(items.toReversed().map((item) => [keyOf(item), item.id]));
}

/** Gives the real ID that an unknown one is most likely a slip for: swapped digits, another series, or a near miss. */
export function idSuggester(graph: Graph): (kind: string, id: string) => string | undefined {
  const indexes = new Map<string, { anagrams: Map<string, string>; numbers: Map<number | undefined, string> }>();
  let searches = 0;
  return (kind, id) => {
    const items = graph.ofKind(kind);
    const { anagrams, numbers } = cached(indexes, kind, () => ({
      anagrams: firstBy(items, (item) => sortedCharacters(item.id)),
      numbers: firstBy(items, (item) => item.sequence?.number),
    }));
    const swapped = anagrams.get(sortedCharacters(id));
    if (swapped) return swapped;
    // Later items first: a number past the end is most often meant for one of the last.
    const near = searches++ < FULL_SEARCHES ? nearest(id, items.map((item) => item.id).reverse()) : undefined;
    return near ?? numbers.get(Number(/(\d+)\D?$/.exec(id)?.[1]));
  };
}
