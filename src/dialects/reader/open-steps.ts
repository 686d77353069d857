// A ticked task that still has an open box inside it.

import { isTicked, mayStayOpen } from '../../lexicon/states.js';
import { spanIn } from '../../model/span.js';
import type { Work } from '../../roles/status.js';
import type { IdReader } from './index.js';
import type { Passage } from './passages.js';
import { openStepAt, tickOf } from './records.js';

/** Subtasks with numbers of their own are items, which the rule compares by itself. */
export function openSteps(reader: IdReader): Work[] {
  return reader.documents.flatMap(({ page, defined }) => {
    if (!page.document.visible.includes(']')) return [];
    const tasks = new Map(
      [...defined]
        .filter(([, { kind }]) => reader.vocabulary.kind(kind).role === 'task')
        .map(([{ passage }, item]) => [passage, item]),
    );
    const holderOf = ({ outer }: Passage): Passage | undefined =>
      outer && (outer.box !== undefined || tasks.has(outer) ? outer : holderOf(outer));
    return (tasks.size > 0 ? page.passages : []).flatMap((passage): Work[] => {
      const isOpenStep = passage.box !== undefined && !isTicked(passage.box) && !tasks.has(passage);
      const task = isOpenStep ? tasks.get(holderOf(passage) as Passage) : undefined;
      if (!task?.done || task.retired || mayStayOpen(page.firstWords(passage))) return [];
      const step = openStepAt(spanIn(task.span.file, passage.content));
      return [{ id: task.id, item: task, records: [tickOf(task), step] }];
    });
  });
}
