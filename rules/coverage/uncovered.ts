import { defineRule } from '../../src/model/rule.js';

const uncovered = { en: ['{id} has no {to}', '{remedy}'], zh: ['{id} 没有对应的 {to}', '{remedy}'] } as const;

export default defineRule({
  name: 'coverage/uncovered',
  summary: { en: 'An item that nothing downstream covers', zh: '条目没有被下游覆盖' },
  severity: 'warning',
  messages: { warning: uncovered, note: { ...uncovered, severity: 'note' } },
  *check(graph) {
    for (const { expectation, missing } of graph.coverage) {
      const { to, uncovered: level } = expectation;
      if (level === 'figure') continue;
      for (const { id, span } of missing) {
        const remedy = expectation.remedy ?? {
          en: `cite ${id} from the ${to} that covers it, or retire it`,
          zh: `在覆盖它的 ${to} 中引用 ${id}，或将它标记为 [废弃]`,
        };
        yield { message: level, span, id, identity: to, data: { to, remedy } };
      }
    }
  },
});
