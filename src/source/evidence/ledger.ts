import { append, cached } from '../../model/collections.js';
import type { Item } from '../../model/item.js';
import type { ItemNames, Namesakes } from './item-names.js';
import type { Clues, Owners } from './owners.js';

/** What may belong to any of several workspaces is shown only as an example. */
const EXAMPLES = 10;

/** Which items each test, or each comment in source, belongs to. */
export class ItemLedger<Entry> {
  readonly owned = new Map<Item, Entry[]>();
  private readonly shared = new Map<Namesakes, Entry[]>();

  constructor(
    private readonly names: ItemNames,
    private readonly owners: Owners,
  ) {}

  /** Gives whom it may belong to. With `ifNew`, it is kept only for an item that has nothing yet. */
  add(key: string, clues: Clues, entry: Entry, ifNew = false): Namesakes {
    const chosen = this.owners.choose(this.names.find(key), clues);
    const [item] = chosen.values();
    if (chosen.size > 1) {
      const examples = cached(this.shared, chosen, () => []);
      if (examples.length < EXAMPLES) examples.push(entry);
    } else if (item && !(ifNew && this.owned.has(item)) && this.owned.get(item)?.at(-1) !== entry)
      append(this.owned, item, entry);
    return chosen;
  }

  /** For each item, some of the entries that may as well belong to another workspace. */
  contested(): Map<Item, Entry[]> {
    const contested = new Map<Item, Entry[]>();
    for (const [items, entries] of this.shared)
      for (const item of items.values()) cached(contested, item, () => []).push(...entries);
    return contested;
  }
}
