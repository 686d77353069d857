import { defineRule } from '../../src/model/rule.js';

/** As a chat's answer is when it is pasted whole. */
const isOneFence = (text: string): boolean => /^(?:```|~~~)/.test(text) && text.endsWith(text.slice(0, 3));

export default defineRule({
  name: 'doc/empty',
  summary: { en: 'No item could be read from a main document', zh: '主要文档中读不到任何条目' },
  severity: 'error',
  messages: {
    empty: {
      en: [
        'no {kinds} could be read from {file}',
        'define each item outside code fences and comments, with its ID leading a heading, list item or table row',
      ],
      zh: ['{file} 中读不到任何 {kinds}', '在代码块和注释之外定义条目，把 ID 写在标题、列表项或表格行的开头'],
    },
    freeText: {
      splitFrom: 'empty',
      en: [
        'no {kinds} could be read from {file}, so nothing that it asks for is traced to a task or a test',
        'start each with its ID, in a heading, list item or table row; if it is only a note, list its folder under "ignore" in the configuration',
      ],
      zh: [
        '{file} 中读不到任何 {kinds}，因此它的要求都无法追踪到任务或测试',
        '把 ID 写在标题、列表项或表格行的开头；若它只是笔记，请把它的文件夹加入配置的 ignore',
      ],
    },
    fenced: {
      splitFrom: 'empty',
      en: ['no {kinds} could be read from {file}: all of it is inside a code fence', 'delete its first and last lines'],
      zh: ['{file} 中读不到任何 {kinds}：整个文件都在一个代码块里', '删除它的第一行和最后一行'],
    },
    unmatched: {
      en: ['no {kinds} could be read: no file matches {unmatched}', 'correct the paths of this scheme, or remove it'],
      zh: ['读不到任何 {kinds}：没有文件匹配 {unmatched}', '请改正这套方案的路径，或删除它'],
    },
  },
  *check(graph) {
    for (const { span, expected, unmatched, isStub } of graph.workspace.notes.empty) {
      const kinds = { en: expected.join(' or '), zh: expected.join(' 或 ') };
      const data = { kinds, unmatched, file: graph.nameOf(span.file) };
      yield {
        message: unmatched
          ? 'unmatched'
          : isOneFence(graph.files.get(span.file)?.text.trim() ?? '')
            ? 'fenced'
            : isStub && !expected.includes('task')
              ? 'freeText'
              : 'empty',
        span,
        identity: unmatched,
        data,
        severity: isStub ? 'gate' : undefined,
        habit: kinds.en,
        isProjectHabit: true,
      };
    }
  },
});
