import { defineRule } from '../../src/model/rule.js';
import { spanIn } from '../../src/model/span.js';

export default defineRule({
  name: 'doc/markup',
  summary: { en: 'Markup hides or shifts content', zh: '标记语法隐藏或错位了内容' },
  severity: 'warning',
  messages: {
    openFence: {
      en: [
        'this code fence is never closed, so what follows it is not read',
        'close it with a line of as many backticks or tildes',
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
    bold: {
      en: ['the bold around this ID is closed and never opened', 'write ** before the ID'],
      zh: ['这个 ID 的加粗缺少开头的标记', '在 ID 前补上 **'],
    },
    conflict: {
      severity: 'error',
      en: ['a merge conflict is not resolved', 'keep one side and remove the markers'],
      zh: ['合并冲突尚未解决', '保留一方的内容并删除冲突标记'],
    },
  },
  *check(graph) {
    for (const { path, markupFaults } of graph.files.values()) {
      for (const fault of markupFaults) yield { message: fault.fault, span: spanIn(path, fault) };
    }
  },
});
