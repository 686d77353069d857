import { localize } from '../../src/model/language.js';
import { defineRule } from '../../src/model/rule.js';

export default defineRule({
  name: 'doc/section',
  summary: { en: 'A required section is absent', zh: '缺少必需的章节' },
  severity: 'error',
  messages: {
    absent: {
      en: ['{file} has no section {name}', 'add a heading with that title'],
      zh: ['{file} 缺少「{name}」章节', '请添加这个标题'],
    },
  },
  *check(graph) {
    for (const { span, name } of graph.workspace.notes.absentSections) {
      yield { message: 'absent', span, identity: localize(name, 'en'), data: { name, file: graph.nameOf(span.file) } };
    }
  },
});
