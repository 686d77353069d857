import { hidesReadable, unread } from '../../src/dialects/unread/facts.js';
import { countWhile, groupBy } from '../../src/model/collections.js';
import type { Graph } from '../../src/model/graph.js';
import { defineRule } from '../../src/model/rule.js';
import type { MarkupFault, SourceFile } from '../../src/model/source.js';
import { spanIn } from '../../src/model/span.js';
import { taskDetails } from '../../src/roles/task.js';

const FAULTS = {
  openFence: {
    en: [
      'a code fence is left open or nested here, so the text after it is taken for code and not read',
      'close it with a line of as many backticks or tildes; give a sample that holds fences a longer one',
    ],
    zh: ['代码块没有闭合，其后的内容不会被读取', '用同样数量的反引号或波浪线闭合它'],
  },
  openComment: {
    en: ['this comment is never closed, so what follows it is not read', 'close it with -->'],
    zh: ['注释没有闭合，其后的内容不会被读取', '用 --> 闭合它'],
  },
  extraCells: {
    en: [
      'this row has more cells than its header, so its columns may have shifted',
      'write a pipe inside a cell as \\|, in backticks too',
    ],
    zh: ['这一行的单元格比表头多，各列可能已错位', '单元格内的竖线请写成 \\|，在反引号内也一样'],
  },
  cutTable: {
    en: [
      'a blank line cuts this row off from its table',
      'remove the blank line; tracelint reads the row, and renderers show it as plain text',
    ],
    zh: ['空行把这一行与表格断开了', '删除空行；tracelint 仍会读取它，但渲染时它只是普通文字'],
  },
  tableHeader: {
    en: [
      'this table does not render: the row of dashes does not fit its header',
      'give it one cell of ASCII dashes for each header cell',
    ],
    zh: ['分隔行与表头不匹配，表格无法渲染', '每个表头单元格对应一格半角短横线'],
  },
  checkbox: {
    en: ['this checkbox is broken', 'write "- [ ] " or "- [x] "'],
    zh: ['复选框写法有误', '请写成 "- [ ] " 或 "- [x] "'],
  },
  joinedTask: {
    en: [
      'this task has lost its line break, and shows as part of the one before it',
      'start each task of this file on a line of its own; tracelint reads them as they are',
    ],
    zh: ['这个任务前的换行丢了，显示时会并入上一个任务', '请让本文件的每个任务独占一行；tracelint 仍会读取它们'],
  },
  bold: {
    en: ['the bold around this ID is closed and never opened', 'write ** before the ID'],
    zh: ['这个 ID 的加粗缺少开头的标记', '在 ID 前补上 **'],
  },
  conflict: {
    severity: 'error',
    en: ['a merge conflict is not resolved', 'keep one side and remove the markers'],
    zh: ['合并冲突尚未解决', '保留一方的内容并删除冲突标记'],
  },
} as const;

/** The same fault, where it hides or shifts nothing that is read. */
const HARMLESS = {
  openFence: 'harmlessOpenFence',
  openComment: 'harmlessOpenComment',
  extraCells: 'harmlessExtraCells',
  cutTable: 'harmlessCutTable',
  tableHeader: 'harmlessTableHeader',
} as const;
const asNote = (fault: keyof typeof HARMLESS) => ({ ...FAULTS[fault], severity: 'note' as const, splitFrom: fault });

/** In each file, the ordered offsets at which an item, a declared link or a handoff's row was read. */
function placesRead({ items, links, workspace }: Graph): Map<string, number[]> {
  const spans = [
    ...items.flatMap(({ span, fields }) => [span, ...fields.values()]),
    ...links.filter(({ strength }) => strength === 'declared').map(({ span }) => span),
    ...workspace.handoffs.flatMap(({ parts }) =>
      [...parts.values()].flatMap(({ rows }) => rows.map(({ span }) => span)),
    ),
  ];
  const byFile = [...groupBy(spans, ({ file }) => file)];
  return new Map(byFile.map(([file, found]) => [file, found.map(({ start }) => start).sort((a, b) => a - b)]));
}

export default defineRule({
  name: 'doc/markup',
  summary: { en: 'Markup hides or shifts content', zh: '标记语法隐藏或错位了内容' },
  severity: 'warning',
  messages: {
    ...FAULTS,
    harmlessOpenFence: asNote('openFence'),
    harmlessOpenComment: asNote('openComment'),
    harmlessExtraCells: asNote('extraCells'),
    harmlessCutTable: asNote('cutTable'),
    harmlessTableHeader: asNote('tableHeader'),
  },
  *check(graph) {
    let places: Map<string, number[]> | undefined;
    const tasks = [...(graph.workspace.facts.get(taskDetails) ?? [])];
    const prompts = new Set(tasks.flatMap(([{ span }, { isPrompt }]) => (isPrompt ? span.file : [])));
    const isHarmless = ({ path, text }: SourceFile, fault: MarkupFault): boolean => {
      const { hidden, table } = fault;
      if (!table) return hidden !== undefined && (prompts.has(path) || !hidesReadable(text, fault));
      places ??= placesRead(graph);
      const starts = places.get(path) ?? [];
      return (starts[countWhile(starts, (start) => start < table.start)] ?? Infinity) > table.end;
    };
    const isNamedUnread = ({ path }: SourceFile, { start }: MarkupFault): boolean =>
      graph.workspace.facts
        .get(unread)
        ?.some(({ span, cause }) => cause.startsWith('open') && span.file === path && span.start === start) ?? false;
    for (const file of graph.files.values()) {
      for (const [first, ...others] of groupBy(file.markupFaults, (fault) => fault.table ?? fault).values()) {
        // In a document that holds items, hidden text is doc/unread's.
        if (!first || (first.hidden && isNamedUnread(file, first))) continue;
        const label = { en: 'also in this table', zh: '同一表格中的另一处' };
        yield {
          message: isHarmless(file, first) ? HARMLESS[first.fault as keyof typeof HARMLESS] : first.fault,
          span: spanIn(file.path, first),
          habit: `${file.path} ${first.fault}`,
          ...(others.length > 0 && { related: others.map((other) => ({ span: spanIn(file.path, other), label })) }),
        };
      }
    }
  },
});
