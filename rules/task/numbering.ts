import { withoutPadding } from '../../src/lexicon/numbers.js';
import { defineRule } from '../../src/model/rule.js';

const OUTLINE_NUMBER = /^\d+[a-z]?(?:\.\d+[a-z]?)*$/i;
const partsOf = (id: string): string[] => withoutPadding(id).split('.');

export default defineRule({
  name: 'task/numbering',
  summary: { en: 'A subtask is numbered under the wrong parent', zh: '子任务的编号与所在的父任务不符' },
  severity: 'warning',
  messages: {
    misplaced: {
      en: [
        'task {id} stands under {parent}',
        'give it a number that starts with "{parent}.", or move it under {named}',
      ],
      zh: ['任务 {id} 位于 {parent} 之下', '把编号改为以“{parent}.”开头，或把它移到 {named} 之下'],
    },
  },
  *check(graph) {
    // Duplicates too: a subtask under the wrong parent often repeats a number.
    for (const { kind, id, span, parent, retired, done, optional } of graph.workspace.items) {
      if (!parent || retired || graph.kind(kind)?.role !== 'task') continue;
      if (!id.includes('.') || !OUTLINE_NUMBER.test(id) || !OUTLINE_NUMBER.test(parent.id)) continue;
      const own = partsOf(id);
      if (partsOf(parent.id).every((part, index) => part === own[index])) continue;
      yield {
        message: 'misplaced',
        span,
        severity: done || optional ? 'note' : undefined,
        id,
        data: { parent: parent.id, named: id.slice(0, id.lastIndexOf('.')) },
        related: [{ span: parent.span, label: { en: 'its parent', zh: '所在的父任务' } }],
      };
    }
  },
});
