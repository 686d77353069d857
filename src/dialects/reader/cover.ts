import { append } from '../../model/collections.js';
import type { Item, Link } from '../../model/item.js';
import type { Cover } from '../../model/workspace.js';
import type { ItemIndex } from './item-index.js';

export type Citing = Pick<Link, 'kind' | 'key' | 'from' | 'span'>;

/** An item is covered by what cites it, a part of it, or the whole that it is a part of. */
export function coversAmong(links: readonly Citing[], index: ItemIndex): (item: Item) => Iterable<Cover> {
  const ofItself = new Map<Item | undefined, Cover[]>();
  const withParts = new Map<Item, Cover[]>();
  for (const link of links) {
    const [cited, cover] = [index.find(link), link.from ?? link.span];
    append(ofItself, cited, cover);
    for (let item = cited; item; item = item.parent) append(withParts, item, cover);
  }
  return function* (item) {
    yield* withParts.get(item) ?? [];
    for (let whole = item.parent; whole; whole = whole.parent) yield* ofItself.get(whole) ?? [];
  };
}
