// Whether some task speaks of what an item asks for, though none cites it.
import { stemsOf } from '../../lexicon/stems.js';
import { append } from '../../model/collections.js';
import type { Item } from '../../model/item.js';
import type { IdReader } from './index.js';

/** A word that more tasks have says nothing of any. */
const MOST_TASKS = 40;

/** True for an item when one task has most of the words of its title. Only a task of the same scope counts. */
export function echoTest(
  { documents, vocabulary }: IdReader,
  scopeOf: (item: Item) => string = () => '',
): (item: Item) => boolean {
  let holders: Map<string, Item[]> | undefined;
  const index = (): Map<string, Item[]> => {
    const made = new Map<string, Item[]>();
    for (const { page, defined } of documents)
      for (const item of defined.values())
        if (vocabulary.kind(item.kind).role === 'task')
          for (const stem of stemsOf(page.document.visible.slice(item.block.start, item.block.end)))
            append(made, `${scopeOf(item)} ${stem}`, item);
    return made;
  };
  return (item) => {
    holders ??= index();
    const lists = stemsOf(item.title).map((stem) => holders?.get(`${scopeOf(item)} ${stem}`) ?? []);
    const telling = lists.filter(({ length }) => length <= MOST_TASKS);
    const shared = new Map<Item, number>();
    for (const task of telling.flat()) shared.set(task, (shared.get(task) ?? 0) + 1);
    return [...shared.values()].some((count) => count > 1 && count * 2 > telling.length);
  };
}
