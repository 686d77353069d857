import { mayStayOpen } from '../../lexicon/states.js';
import type { Work } from '../../roles/status.js';
import { openStepAt, tickOf } from '../reader/records.js';
import type { TaskLine } from './tasks.js';

const NUMBER = /^[^\]]{0,40}\] [*_]{0,2}(\d{1,9}(?:\.\d{1,9}){1,8})/;

function holds(outer: TaskLine, inner: TaskLine): boolean {
  const [around, within] = [outer, inner].map(({ line }) => NUMBER.exec(line.shown)?.[1]);
  if (outer.line.file !== inner.line.file) return false;
  if (around && within) return within.startsWith(`${around}.`);
  return inner.followsTask && inner.line.text.search(/\S/) >= outer.line.text.search(/\S/) + 2;
}

/** Ticked tasks over open ones that are not their children in the graph: those with no number, or with a stable ID. */
export function openSubtasks(tasks: readonly TaskLine[]): Work[] {
  const around: TaskLine[] = [];
  return tasks.flatMap((task): Work[] => {
    while (around.length > 0 && !holds(around.at(-1) as TaskLine, task)) around.pop();
    const holder = around.at(-1)?.item;
    around.push(task);
    const { item, isSetAside } = task;
    if (!holder?.done || holder.retired || item.parent === holder) return [];
    if (item.done || isSetAside || mayStayOpen(item.title)) return [];
    return [{ id: holder.id, item: holder, records: [tickOf(holder), openStepAt(item.span)] }];
  });
}
