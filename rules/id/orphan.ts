import { defineRule } from '../../src/model/rule.js';

const orphan = {
  en: ['{id} links to no {kinds}', 'cite the {kinds} that it serves, or retire it'],
  zh: ['{id} 没有关联任何 {kinds}', '写明它对应的 {kinds}，或将它标记为 [废弃]'],
} as const;

export default defineRule({
  name: 'id/orphan',
  summary: { en: 'An item has no link to what it must serve', zh: '条目没有关联到它应服务的上游' },
  severity: 'error',
  messages: { orphan, softOrphan: { ...orphan, severity: 'warning' } },
  *check(graph) {
    for (const { name, serves } of graph.workspace.kinds) {
      if (!serves || serves.kinds.every((kind) => graph.kind(kind)?.unknown)) continue;
      const isServed = ({ kind }: { kind: string }): boolean => serves.kinds.includes(kind);
      const kinds = { en: serves.kinds.join(' or '), zh: serves.kinds.join(' 或 ') };
      for (const item of graph.ofKind(name)) {
        // A link to an undefined or retired item is another rule's finding.
        if (item.retired || graph.linksFrom(item).some(isServed) || graph.neighbours(item).some(isServed)) continue;
        if (graph.files.get(item.span.file)?.problem) continue;
        yield { message: serves.soft ? 'softOrphan' : 'orphan', span: item.span, id: item.id, data: { kinds } };
      }
    }
  },
});
