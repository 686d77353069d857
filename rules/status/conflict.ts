import { spoken } from '../../src/graph/names.js';
import { mayStayOpen, waitsForOthers } from '../../src/lexicon/states.js';
import { groupBy } from '../../src/model/collections.js';
import type { Graph } from '../../src/model/graph.js';
import type { Item } from '../../src/model/item.js';
import { localize } from '../../src/model/language.js';
import { defineRule } from '../../src/model/rule.js';
import { contains } from '../../src/model/span.js';
import { type StatusRecord, type Work, workRecords } from '../../src/roles/status.js';
import { taskDetails } from '../../src/roles/task.js';

const SHOWN = 3;
const COUNTS_AND_IDS = /s? \S*\d\S*(?: and(?= \S*\d))?|^\d+| (?:is|are)\b/g;

/** T012a may only have been put in after T012, and a lone 15.5 between 15 and 16. */
function isSubtask(part: Item, task: Item, parts: readonly Item[]): boolean {
  const isInserted = /[a-z]\d?$/i.test(part.id) || (parts.length === 1 && part.id.endsWith('.5'));
  return !isInserted || contains(task.block, part.block);
}

/** In every format, a finished task says that its required subtasks are finished too. */
function parentsOf(graph: Graph): Work[] {
  const isOpen = ({ kind, done, optional, retired }: Item): boolean =>
    graph.kind(kind)?.role === 'task' && done === false && !optional && !retired;
  return graph.withRole('task').flatMap((task) => {
    const own = graph.children(task);
    const open = task.done ? own.filter((part) => isOpen(part) && isSubtask(part, task, own)) : [];
    if (open.length === 0 || graph.workspace.facts.get(taskDetails)?.get(task)?.invalidated) return [];
    const tick = { span: task.span, isDone: true, says: { en: 'it is ticked', zh: '它已勾选' } };
    const ids = open.map(({ id }) => id);
    const says = {
      en: ids.length > 1 ? `its subtasks ${localize(ids, 'en')} are open` : `its subtask ${ids[0]} is open`,
      zh: `子任务 ${localize(ids, 'zh')} 尚未完成`,
    };
    const parts = open.map(
      ({ span, title }): StatusRecord => ({
        span,
        isDone: false,
        says,
        isExplained: waitsForOthers(title) || mayStayOpen(title),
      }),
    );
    return { id: task.id, item: task, records: [tick, ...parts] };
  });
}

const conflict = {
  en: [
    'the records of {name} disagree: {done}, but {open}',
    'finish the work, or correct the record that is out of date',
  ],
  zh: ['{name} 的记录互相矛盾：{done}，但{open}', '请完成这项工作，或改正过时的那条记录'],
} as const;

export default defineRule({
  name: 'status/conflict',
  summary: {
    en: 'Two records of one piece of work disagree about whether it is done',
    zh: '同一项工作的两处记录对是否完成说法不一',
  },
  severity: 'gate',
  messages: { conflict },
  *check(graph) {
    const works = [...parentsOf(graph), ...(graph.workspace.facts.get(workRecords) ?? [])];
    const claimed = works.flatMap((work) => {
      const done = work.records.find(({ isDone }) => isDone);
      const open = work.records.filter(({ isDone }) => !isDone);
      return done && open.length > 0 ? { work, done, open } : [];
    });
    // All that contradicts one claim is one finding.
    for (const same of groupBy(
      claimed,
      ({ work, done }) => `${work.id} ${done.span.file} ${done.span.start}`,
    ).values()) {
      const [{ work, done }] = same as [(typeof same)[number]];
      const open = same.flatMap((each) => each.open);
      const clauses = [...new Map(open.map(({ says }) => [says.en, says])).values()];
      const more = clauses.length - SHOWN;
      const said = (language: 'en' | 'zh', and: string): string =>
        clauses
          .slice(0, SHOWN)
          .map((each) => localize(each, language))
          .join(and);
      const mildly = open.every(({ mayBeOutdated }) => mayBeOutdated) ? 'warning' : undefined;
      const isHarmless =
        same.every((each) => each.work.isTolerated) || (!graph.gated && open.every(({ isExplained }) => isExplained));
      yield {
        message: 'conflict',
        span: work.span ?? done.span,
        id: work.id,
        size: open.length,
        habit: [...new Set([done.says, ...clauses].map(({ en }) => en.replace(COUNTS_AND_IDS, '')))].join(),
        severity: isHarmless ? 'note' : mildly,
        data: {
          name: work.item ? spoken(graph, work.item) : work.id,
          done: done.says,
          open: {
            en: said('en', ', and ') + (more > 0 ? `, and ${more} more` : ''),
            zh: said('zh', '，') + (more > 0 ? ` 等 ${clauses.length} 处` : ''),
          },
        },
        related: open.map(({ span, says }) => ({ span, label: says })),
      };
    }
  },
});
