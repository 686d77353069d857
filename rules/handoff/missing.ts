import { gateRecordsDue } from '../../src/model/handoff.js';
import { defineRule } from '../../src/model/rule.js';

export default defineRule({
  name: 'handoff/missing',
  summary: { en: 'A transition that was made has no Phase Gate record', zh: '已完成的阶段转换没有 Phase Gate 记录' },
  severity: 'warning',
  fromPhase: 2,
  needs: gateRecordsDue,
  messages: {
    missing: {
      en: ['there is no Phase Gate record for phase {from} → {to}', 'write reviews/phase-gate-{from}-to-{to}.md'],
      zh: ['缺少阶段 {from} → {to} 的 Phase Gate 记录', '请撰写 reviews/phase-gate-{from}-to-{to}.md'],
    },
  },
  *check({ workspace }) {
    const records = workspace.handoffs.filter(({ template }) => template.name === 'phase-gate');
    const recorded = new Set(records.map(({ subject }) => Number(/\d/.exec(subject)?.[0])));
    for (const from of workspace.facts.get(gateRecordsDue) ?? []) {
      if (!recorded.has(from))
        yield { message: 'missing', span: workspace.anchor, identity: String(from), data: { from, to: from + 1 } };
    }
  },
});
