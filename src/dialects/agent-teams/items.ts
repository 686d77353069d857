import type { Item, Link } from '../../model/item.js';
import { type ItemMemory, ItemReader } from '../shared/item-reader.js';
import type { Scheme } from '../shared/scheme.js';
import { MAIN_DOCUMENTS, type TeamFiles } from './files.js';
import { KINDS } from './kinds.js';
import { isFinished, ownCriteria, type TaskFile } from './tasks.js';

const memory: ItemMemory = new WeakMap();

/** Each kind's own file comes before spec-lite.md, and so wins. */
export function readDefinitions(files: TeamFiles, tasks: readonly TaskFile[], scheme: Scheme): ItemReader {
  const reader = new ItemReader(scheme, { memory });
  for (const { item } of tasks) reader.addItem(item);
  for (const name of MAIN_DOCUMENTS) {
    const document = files.main[name];
    const own = new Set(KINDS.filter(({ home }) => name === 'spec-lite.md' || home === name).map((kind) => kind.name));
    if (document)
      reader.addDocument(document, { defines: (kind) => own.has(kind), isMatrix: name === 'traceability.md' });
  }
  for (const item of reader.items) if (item.kind === 'TASK') item.done ??= isFinished(item.fields.get('status')?.text);
  for (const { document, item } of tasks) reader.addDocument(document, { defines: () => false, owner: item });
  return reader;
}

/** With `criteriaInTasks`, the checklist of each task defines criteria and does not refer to them. */
export function finishItems(
  reader: ItemReader,
  tasks: readonly TaskFile[],
  scheme: Scheme,
  criteriaInTasks: boolean,
): { items: Item[]; links: Link[] } {
  const links = [...reader.finish(), ...tasks.flatMap((task) => task.links)];
  const order = new Map(KINDS.map(({ name }, index) => [name, index]));
  const own = criteriaInTasks ? tasks.map((task) => ownCriteria(task, scheme.scanner)) : [];
  const items = [...reader.items, ...own.flatMap((each) => each.items)];
  return {
    items: items.sort((a, b) => (order.get(a.kind) ?? 0) - (order.get(b.kind) ?? 0)),
    links: criteriaInTasks
      ? [...links.filter(({ kind }) => kind !== 'AC'), ...own.flatMap((each) => each.links)]
      : links,
  };
}
