// Which item of the earlier graph became which of the later one.

import { isPlaceholder } from '../lexicon/placeholders.js';
import { groupBy } from '../model/collections.js';
import type { Item } from '../model/item.js';
import type { Contents } from './content.js';
import { isNewlyRetired } from './facts.js';

function saySame(before: Item, after: Item, then: Contents, now: Contents): boolean {
  if (then.written(before) === now.written(after)) return true;
  const [was, is] = [then.of(before), now.of(after)];
  return was.wording === is.wording || was.gist === is.gist;
}

class Matcher {
  readonly successors = new Map<Item, Item>();
  private readonly taken = new Set<Item>();

  constructor(
    private readonly then: Contents,
    private readonly now: Contents,
  ) {}

  private pair(before: Item, after: Item): void {
    this.successors.set(before, after);
    this.taken.add(after);
  }

  private unpaired(): Item[] {
    return this.then.graph.items.filter((item) => !this.successors.has(item));
  }

  private holderOfKey({ kind, key }: Item): Item | undefined {
    const holder = this.now.graph.find(kind, key);
    return holder && !this.taken.has(holder) ? holder : undefined;
  }

  byKey(accepts: (before: Item, after: Item) => boolean): void {
    for (const before of this.unpaired()) {
      const after = this.holderOfKey(before);
      if (after && accepts(before, after)) this.pair(before, after);
    }
  }

  /** Pairs the items that share a trait with each other and with no other that is left. */
  byTrait(traitOf: (item: Item, contents: Contents) => string): void {
    const grouped = (items: Item[], contents: Contents): Map<string, Item[]> =>
      groupBy(
        items.filter((item) => traitOf(item, contents) !== ''),
        (item) => `${item.kind}\0${traitOf(item, contents)}`,
      );
    const candidates = grouped(
      this.now.graph.items.filter((item) => !this.taken.has(item)),
      this.now,
    );
    for (const [trait, [before, rival]] of grouped(this.unpaired(), this.then)) {
      const [after, other] = candidates.get(trait) ?? [];
      if (before && after && !rival && !other) this.pair(before, after);
    }
  }

  /** An item that was reworded while its list shifted still follows the item that it followed. */
  byPredecessor(): void {
    for (const { name } of this.then.graph.workspace.kinds) {
      const later = this.now.graph.ofKind(name);
      const nextOf = new Map(later.map((item, index) => [item, later[index + 1]]));
      this.then.graph.ofKind(name).forEach((before, index, earlier) => {
        const previous = earlier[index - 1];
        const shifted = previous && this.successors.get(previous);
        if (!shifted || shifted.id === previous.id || this.successors.has(before)) return;
        const after = nextOf.get(shifted);
        const isInRun = previous.parent === before.parent && shifted.parent === after?.parent;
        const wasDisplaced = shifted.key === before.key || after?.key === previous.key;
        if (after && !this.taken.has(after) && isInRun && wasDisplaced) this.pair(before, after);
      });
    }
  }
}

/** Words count for more than numbers: what reads the same under another ID was renumbered. */
export function matchItems(then: Contents, now: Contents): Map<Item, Item> {
  const matcher = new Matcher(then, now);
  const gistOf = (item: Item, contents: Contents): string => (isPlaceholder(item.title) ? '' : contents.of(item).gist);
  matcher.byKey((before, after) => saySame(before, after, then, now) || isNewlyRetired({ before, after }));
  matcher.byTrait(gistOf);
  // The same words may stand under two requirements.
  matcher.byTrait((item, contents) =>
    item.parent && gistOf(item, contents) ? `${contents.of(item.parent).gist}\0${gistOf(item, contents)}` : '',
  );
  matcher.byPredecessor();
  matcher.byKey(() => true);
  // A key may hold more than the ID, such as the section that the item is in.
  matcher.byTrait(({ id }) => id);
  return matcher.successors;
}
