import type { Item } from '../../src/model/item.js';
import { defineRule } from '../../src/model/rule.js';
import { meets, percent } from '../../src/model/share.js';

export default defineRule({
  name: 'coverage/threshold',
  summary: { en: 'Coverage is under its threshold', zh: '覆盖率低于阈值' },
  severity: 'error',
  messages: {
    under: {
      en: [
        '{from}→{to} coverage is {covered}/{total} ({percent}%), under the {threshold}% required',
        'cover at least {needed} more; uncovered: {missing}',
      ],
      zh: [
        '{from}→{to} 覆盖率为 {covered}/{total}（{percent}%），低于要求的 {threshold}%',
        '至少再覆盖 {needed} 项；未覆盖：{missing}',
      ],
    },
  },
  *check(graph) {
    for (const { expectation, total, missing } of graph.coverage) {
      const { from, to, threshold = 0 } = expectation;
      const covered = total - missing.length;
      if (meets(covered, total, threshold)) continue;
      const needed = Math.ceil((threshold * total) / 100 - 1e-9) - covered;
      yield {
        message: 'under',
        span: (missing[0] as Item).span,
        identity: `${from}->${to}`,
        size: (100 * missing.length) / total,
        ofWorkspace: true,
        data: {
          from,
          to,
          covered,
          total,
          percent: percent(covered, total),
          threshold,
          needed,
          missing: missing.map(({ id }) => id),
        },
      };
    }
  },
});
