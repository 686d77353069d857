import { defineFact } from '../model/facts.js';
import type { Field, Item } from '../model/item.js';

export interface CitedFile extends Field {
  /** It was reading for work that is now finished. */
  isSpent?: boolean;
}

/**
 * Files that documents cite in a form of their own, such as `@path`. People start such a path from any folder, and
 * tools move the files, so one is dead only when no file has its name.
 */
export const citedFiles = defineFact<readonly CitedFile[]>('cited files');

/** The documents of finished work. Later work may remove the source files that they link to. */
export const spentDocuments = defineFact<ReadonlySet<string>>('spent documents');

/** Whether an item that the workspace does not hold has moved to its archive, or is put off to a later release. */
export const isShelved = defineFact<(item: Pick<Item, 'kind' | 'key'>) => boolean>('shelved items');
