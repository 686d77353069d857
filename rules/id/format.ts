import { defineRule } from '../../src/model/rule.js';

export default defineRule({
  name: 'id/format',
  summary: { en: 'An ID resolves but is not spelled the usual way', zh: 'ID 可以识别，但写法不规范' },
  severity: 'warning',
  messages: {
    spelling: {
      en: ['{written} is usually written {usual}', 'write {usual}, so that a search finds it'],
      zh: ['{written} 的规范写法是 {usual}', '改为 {usual}，便于搜索'],
    },
  },
  *check(graph) {
    const loose = [...graph.workspace.items, ...graph.links.filter((link) => link.respelling && graph.target(link))];
    for (const { respelling: usual, span, id } of loose) {
      if (usual)
        yield {
          message: 'spelling',
          span,
          id,
          data: { written: graph.textAt(span), usual },
          fix: [{ ...span, replacement: usual }],
        };
    }
  },
});
