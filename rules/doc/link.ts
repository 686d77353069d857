import { type DeadLink, deadTargets } from '../../src/claims/facts.js';
import { defineRule } from '../../src/model/rule.js';

const ALSO = { en: 'also linked here', zh: '此处也有链接' };

export default defineRule({
  name: 'doc/link',
  summary: { en: 'A link leads to a local file or heading that is not there', zh: '链接指向不存在的本地文件或标题' },
  severity: 'warning',
  needs: deadTargets,
  messages: {
    file: {
      en: ['the link to {target} leads to no file', '{remedy}'],
      zh: ['链接 {target} 指向的文件不存在', '{remedy}'],
    },
    anchor: {
      en: ['the link to {target} leads to no heading or anchor', '{remedy}'],
      zh: ['链接 {target} 指向的标题或锚点不存在', '{remedy}'],
    },
  },
  *check(graph) {
    for (const { lacks, links } of graph.workspace.facts.get(deadTargets) ?? []) {
      const [{ span, target, replacement, isMisplaced }, ...others] = links as [DeadLink, ...DeadLink[]];
      const fix = links.flatMap((link) => (link.replacement ? { ...link.span, replacement: link.replacement } : []));
      const meant = `${lacks === 'anchor' ? '#' : ''}${replacement}`;
      const remedy = replacement
        ? { en: `write ${meant}`, zh: `请改为 ${meant}` }
        : { en: 'correct the link, or remove it', zh: '请改正或删除该链接' };
      yield {
        message: lacks,
        span,
        severity: links.every(({ isHarmless }) => isHarmless) ? 'note' : undefined,
        identity: target,
        habit: isMisplaced ? 'wrong folder' : undefined,
        isProjectHabit: true,
        data: { target, remedy },
        related: others.map((link) => ({ span: link.span, label: ALSO })),
        fix: fix.length > 0 ? fix : undefined,
      };
    }
  },
});
