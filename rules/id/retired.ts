import { isPutOff } from '../../src/lexicon/put-off.js';
import { defineRule } from '../../src/model/rule.js';

export default defineRule({
  name: 'id/retired',
  summary: { en: 'A live item links to a retired one', zh: '有效条目引用了已废弃的条目' },
  severity: 'warning',
  messages: {
    retired: {
      en: ['{from} links to {id}, which is retired', 'link to what replaced {id}, or retire {from} too'],
      zh: ['{from} 引用了已废弃的 {id}', '改为引用替代 {id} 的条目，或将 {from} 一并废弃'],
    },
  },
  *check(graph) {
    for (const item of graph.items.filter(({ retired }) => retired)) {
      const told = new Set<string>();
      for (const { from, span, written, strength } of graph.linksTo(item)) {
        if (!from || from.retired || told.has(from.key) || written === 'implied') continue;
        // An item's block may hold the retired definition, and a successor may say what it replaces.
        if (
          strength !== 'declared' &&
          (from.kind === item.kind || (span.file === item.span.file && span.start === item.span.start))
        )
          continue;
        // A row that strikes its own words through, and says that they are put off, agrees with it.
        const { lines } = graph.files.get(span.file) ?? {};
        const line = lines?.textOf(lines.lineAt(span.start)) ?? '';
        if (line.includes('~~') && isPutOff(line)) continue;
        told.add(from.key);
        const related = [{ span: item.span, label: { en: 'retired here', zh: '在此废弃' } }];
        yield {
          message: 'retired',
          span,
          id: item.id,
          identity: from.id,
          habit: item.key,
          data: { from: from.id },
          related,
        };
      }
    }
  },
});
