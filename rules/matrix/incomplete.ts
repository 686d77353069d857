import { defineRule } from '../../src/model/rule.js';
import { isInside } from '../../src/model/span.js';
import { writtenMatrix } from '../../src/roles/matrix.js';

const absent = {
  en: ['{id} is absent from {file}', 'add its row; in Agent Teams, "tracelint matrix --write" does'],
  zh: ['{file} 中缺少 {id}', '补上它的一行；Agent Teams 可运行「tracelint matrix --write」'],
} as const;

export default defineRule({
  name: 'matrix/incomplete',
  summary: { en: 'A goal is absent from the traceability matrix', zh: '追溯矩阵中缺少某个目标' },
  severity: 'error',
  fromPhase: 2,
  needs: writtenMatrix,
  messages: {
    absent,
    nonFunctional: { ...absent, severity: 'warning' },
    none: {
      en: [
        'no traceability matrix was found',
        'give it a heading such as Traceability, or name its file under matrix.files',
      ],
      zh: ['没有找到追溯矩阵', '请给它加上「追溯矩阵」标题，或在 matrix.files 中写明它的文件'],
    },
  },
  *check(graph) {
    const { file: top, listing = [], isMissing } = graph.workspace.facts.get(writtenMatrix) ?? {};
    if (isMissing) yield { message: 'none', span: graph.workspace.anchor };
    if (!top) return;
    for (const goal of graph.withRole('goal')) {
      const places = [goal.span, ...graph.linksTo(goal).map(({ span }) => span)];
      if (places.some((span) => listing.some((range) => isInside(range, span)))) continue;
      yield {
        message: graph.kind(goal.kind)?.nonFunctional ? 'nonFunctional' : 'absent',
        span: top,
        id: goal.id,
        data: { file: graph.nameOf(top.file) },
        related: [{ span: goal.span, label: { en: 'defined here', zh: '在此定义' } }],
      };
    }
  },
});
