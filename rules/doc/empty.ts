import { defineRule } from '../../src/model/rule.js';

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
  },
  *check(graph) {
    for (const { span, expected } of graph.workspace.notes.empty) {
      const kinds = { en: expected.join(' or '), zh: expected.join(' 或 ') };
      yield { message: 'empty', span, data: { kinds, file: graph.nameOf(span.file) } };
    }
  },
});
