import { localize } from '../../src/model/language.js';
import { defineRule } from '../../src/model/rule.js';

export default defineRule({
  name: 'doc/missing',
  summary: { en: 'A document that this grade and phase need is absent', zh: '缺少本级别、本阶段需要的文档' },
  severity: 'gate',
  messages: {
    missing: {
      en: ['{name} is missing', 'it is due by the end of phase {phase}; write it'],
      zh: ['缺少 {name}', '它应在阶段 {phase} 结束前完成，请补上'],
    },
    noBoxes: {
      splitFrom: 'missing',
      en: ['{file} has no checkbox, so no task in it is counted or checked', 'start each task with "- [ ] "'],
      zh: ['{file} 中没有复选框，其中的任务不会被统计或检查', '每个任务请以 "- [ ] " 开头'],
    },
  },
  *check(graph) {
    const { workspace } = graph;
    for (const { name, phase, isSoft, isUnneeded, withoutBoxes } of workspace.notes.missing) {
      const severity = isUnneeded ? 'note' : isSoft ? 'warning' : undefined;
      yield {
        message: withoutBoxes ? 'noBoxes' : 'missing',
        span: withoutBoxes ?? workspace.anchor,
        ofWorkspace: true,
        severity,
        habit: withoutBoxes ? undefined : localize(name, 'en'),
        isProjectHabit: true,
        identity: localize(name, 'en'),
        data: { name, phase, file: withoutBoxes && graph.nameOf(withoutBoxes.file) },
      };
    }
  },
});
