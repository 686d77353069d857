import { defineRule } from '../../src/model/rule.js';

const QUOTED_LENGTH = 80;

export default defineRule({
  name: 'doc/open-question',
  summary: { en: 'A question is still open', zh: '仍有未回答的问题' },
  severity: 'gate',
  messages: {
    open: {
      en: ['open question: {question}', 'write the answer into the spec, then remove, tick or strike the question'],
      zh: ['未回答的问题：{question}', '把答案写入文档，再删除、勾选或划掉这个问题'],
    },
  },
  *check(graph) {
    for (const span of graph.workspace.notes.openQuestions) {
      const text = graph.textAt(span).replace(/\s+/g, ' ');
      const question = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
      yield {
        message: 'open',
        span,
        severity: span.isNoted && !graph.gated ? 'note' : undefined,
        habit: span.file,
        identity: text,
        data: { question },
      };
    }
  },
});
