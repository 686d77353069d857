import { mayBeInUnread } from '../../src/dialects/unread/facts.js';
import { defineRule } from '../../src/model/rule.js';
import { statedTotals } from '../../src/roles/status.js';

export default defineRule({
  name: 'doc/total',
  summary: { en: 'A stated count differs from what the documents hold', zh: '写明的数量与文档的实际内容不符' },
  severity: 'warning',
  needs: statedTotals,
  messages: {
    differs: {
      en: [
        'this says {stated} {of}, and there are {actual}',
        'write {actual}, unless some were lost and should be restored',
      ],
      zh: ['此处写的{of}数量是 {stated}，实际为 {actual}', '请改为 {actual}；若是有条目丢失，请补回'],
    },
  },
  *check(graph) {
    for (const total of graph.workspace.facts.get(statedTotals) ?? []) {
      const { span, stated, counted, arguable, isRough, of, isTestimony } = total;
      const [actual] = counted;
      if (actual === undefined || counted.includes(stated)) continue;
      const isCertain = !isTestimony && counted.every((count) => count === actual);
      const fix = isCertain ? [{ ...span, replacement: String(actual) }] : undefined;
      const isDoubtful = (!graph.gated && (isRough || arguable?.includes(stated))) || mayBeInUnread(graph);
      yield {
        message: 'differs',
        span,
        severity: isDoubtful ? 'note' : undefined,
        habit: span.file,
        identity: of.en,
        data: { stated, actual, of },
        fix,
      };
    }
  },
});
