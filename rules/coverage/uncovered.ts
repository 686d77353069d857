import { mayBeInUnread } from '../../src/dialects/unread/facts.js';
import { spoken } from '../../src/graph/names.js';
import { isPutOff } from '../../src/lexicon/put-off.js';
import { defineRule } from '../../src/model/rule.js';

const uncovered = { en: ['{name} has no {to}', '{remedy}'], zh: ['{name} 没有对应的 {to}', '{remedy}'] } as const;

export default defineRule({
  name: 'coverage/uncovered',
  summary: { en: 'An item that nothing downstream covers', zh: '条目没有被下游覆盖' },
  severity: 'warning',
  messages: { warning: uncovered, note: { ...uncovered, severity: 'note' } },
  *check(graph) {
    const named = graph.coverage.filter(({ expectation }) => expectation.uncovered !== 'figure');
    for (const { expectation, missing } of named) {
      const { to, uncovered: level } = expectation;
      if (level === 'figure') continue;
      const wholes = new Set(named.flatMap((other) => (other.expectation.to === to ? other.missing : [])));
      for (const item of missing) {
        const { id, span, parent } = item;
        // The finding about the whole stands for its parts.
        if (parent && wholes.has(parent)) continue;
        const remedy = expectation.remedy ?? {
          en: `cite ${id} from the ${to} that covers it, or retire it`,
          zh: `在覆盖它的 ${to} 中引用 ${id}，或将它标记为 [废弃]`,
        };
        yield {
          message: level,
          span,
          habit: `${span.file} ${item.kind} ${to}`,
          severity:
            isPutOff(item.title) || mayBeInUnread(graph) || (!graph.gated && expectation.isSettled?.(item))
              ? 'note'
              : undefined,
          id,
          identity: to,
          data: { name: spoken(graph, item), to: expectation.noun ?? graph.kind(to)?.noun ?? to, remedy },
        };
      }
    }
  },
});
