import { spoken } from '../../src/graph/names.js';
import { defineRule } from '../../src/model/rule.js';

const duplicate = {
  en: ['{name} is defined twice', 'give this one an ID that is not yet used, or merge the two'],
  zh: ['{name} 被重复定义', '给这一条换一个未使用的 ID，或把两条合并'],
} as const;

export default defineRule({
  name: 'id/duplicate',
  summary: { en: 'An ID is defined twice', zh: '同一个 ID 被定义了两次' },
  severity: 'error',
  messages: { duplicate, softDuplicate: { ...duplicate, severity: 'warning' } },
  *check(graph) {
    for (const item of graph.workspace.items) {
      const first = graph.find(item.kind, item.key);
      if (!first || first === item) continue;
      const related = [{ span: first.span, label: { en: 'first definition', zh: '首次定义' } }];
      const message = graph.kind(item.kind)?.softDuplicates ? 'softDuplicate' : 'duplicate';
      yield { message, span: item.span, id: item.id, data: { name: spoken(graph, item) }, related };
    }
  },
});
