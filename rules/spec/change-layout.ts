// What OpenSpec overlooks or misreads in a change's folder, its settings and its tasks.

import type { SpecChange, Unseen } from '../../src/dialects/openspec/facts.js';
import type { Problem } from '../../src/model/rule.js';
import type { Span } from '../../src/model/span.js';
import { guessOf } from '../id/guess.js';
import { keySlipMessage, keySlips } from './key-slips.js';
import { asOne } from './together.js';

const KEYS = ['schema', 'skip_specs', 'retire_capabilities'];

export const changeMessages = {
  keySlip: keySlipMessage,
  nestedChange: {
    en: ['OpenSpec does not see a change in a subfolder, and it was not checked', 'move it to {expected}'],
    zh: ['OpenSpec 看不到子目录中的变更，它没有被检查', '请把它移到 {expected}'],
  },
  misnamedSpec: {
    severity: 'warning',
    en: ['OpenSpec does not see a spec at this path, and it was not checked', 'move it to {expected}'],
    zh: ['OpenSpec 看不到这个路径下的规格，它没有被检查', '请把它移到 {expected}'],
  },
  metadataSyntax: {
    severity: 'warning',
    en: ['.openspec.yaml is not YAML, so none of its settings count', 'mend the syntax here'],
    zh: ['.openspec.yaml 不是有效的 YAML，其中的设置都不会生效', '请改正这里的语法'],
  },
  unknownSchema: {
    severity: 'warning',
    en: [
      'the schema "{name}" is not in this project, so the documents that it needs were not asked for',
      '{guess}commit it as openspec/schemas/{name}/schema.yaml',
    ],
    zh: [
      '项目中没有 schema "{name}"，因此没有检查它所需的文档',
      '{guess}请把它提交为 openspec/schemas/{name}/schema.yaml',
    ],
  },
  foreignTick: {
    severity: 'warning',
    en: ['OpenSpec does not count this task as done', 'tick it with [x]'],
    zh: ['OpenSpec 不会把这个任务算作已完成', '请用 [x] 勾选'],
  },
} as const;

type ChangeProblem = Problem<keyof typeof changeMessages>;

export function unseenFaults({ what, spans, expected }: Unseen): ChangeProblem[] {
  const message = what === 'change' ? 'nestedChange' : 'misnamedSpec';
  return asOne(spans.map((span): ChangeProblem => ({ message, span, data: { expected } })));
}

export function* changeFaults(
  { metadata, schema, lacksTasks, foreignTicks }: SpecChange,
  anchor: Span,
): Iterable<ChangeProblem> {
  if (metadata.syntaxError) yield { message: 'metadataSyntax', span: metadata.syntaxError };
  yield* keySlips(metadata.keys, KEYS);
  const { name, meant, isKnown } = schema;
  if (!isKnown && (meant || lacksTasks)) {
    const guess = guessOf(meant);
    yield { message: 'unknownSchema', span: anchor, data: { name, guess } };
  }
  for (const fault of asOne(foreignTicks.map((span): ChangeProblem => ({ message: 'foreignTick', span }))))
    yield { ...fault, fix: foreignTicks.map((span) => ({ ...span, replacement: 'x' })) };
}
