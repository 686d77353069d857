import {
  type CheckpointFault,
  type CheckpointRecord,
  type CometChange,
  cometChange,
  tasksById,
} from '../../src/dialects/comet/facts.js';
import type { Localized } from '../../src/model/language.js';
import { defineRule, type Problem } from '../../src/model/rule.js';

const messages = {
  syntax: {
    en: ['the checkpoint is not valid JSON: {detail}', 'mend it, or have Comet write it again'],
    zh: ['检查点不是有效的 JSON：{detail}', '请改正，或让 Comet 重新写入'],
  },
  unknownKey: {
    en: ['Comet refuses the key "{key}" in a checkpoint', '{wayOut}'],
    zh: ['Comet 不接受检查点中的 "{key}"', '{wayOut}'],
  },
  missingKey: {
    en: ['the checkpoint lacks {key}', 'add it: {expected}'],
    zh: ['检查点缺少 {key}', '请补上：{expected}'],
  },
  invalid: { en: ['{key} is not valid', 'it must be {expected}'], zh: ['{key} 的取值有误', '它应是{expected}'] },
  unknownTask: {
    severity: 'warning',
    en: [
      'the checkpoint is stale: {id} is no task',
      'compare it with the work done, and save it again with IDs from tasks.md',
    ],
    zh: ['检查点已过期：{id} 不是任何任务的 ID', '请对照实际进展，用 tasks.md 中的 ID 重新保存'],
  },
  doneUnresolved: {
    severity: 'warning',
    en: ['stage is done, but something is unresolved', 'resolve it, or set the stage to blocked'],
    zh: ['stage 是 done，但仍有未解决的事项', '请解决它，或把 stage 设为 blocked'],
  },
  doneUnticked: {
    severity: 'warning',
    en: ['stage is done, but {id} is not ticked in tasks.md', 'tick it once it is accepted, or set the stage back'],
    zh: ['stage 是 done，但 tasks.md 中的 {id} 没有勾选', '验收后请勾选它，或把 stage 改回去'],
  },
  noReason: {
    severity: 'warning',
    en: ['stage is blocked, with no reason', 'say in "unresolved" what blocks it'],
    zh: ['stage 是 blocked，但没有写明原因', '请在 "unresolved" 中写明阻塞原因'],
  },
  noTddEvidence: {
    severity: 'warning',
    en: [
      'tdd_mode is tdd, but the evidence has no {halves}',
      'record the failing run as "RED: …" and the passing one as "GREEN: …"',
    ],
    zh: ['tdd_mode 是 tdd，但证据中没有 {halves}', '请把失败的运行记为 "RED: …"，通过的记为 "GREEN: …"'],
  },
} as const;

type CheckpointProblem = Problem<keyof typeof messages>;

const TEXT = { en: 'not blank, on one line, of at most 4,096 characters', zh: '非空、单行、不超过 4096 个字符' };
const TEXTS = { en: `a list of at most 200 texts, each ${TEXT.en}`, zh: `至多 200 条文本的列表，每条${TEXT.zh}` };
const EXPECTED: Readonly<Record<string, Localized>> = {
  '': { en: 'a JSON object', zh: '一个 JSON 对象' },
  schemaVersion: { en: 'the number 1', zh: '数字 1' },
  taskIds: { en: 'a list of 1 to 200 distinct task IDs', zh: '由 1 至 200 个不重复任务 ID 组成的列表' },
  revision: { en: 'a text', zh: '一段文本' },
  stage: {
    en: 'one of implementing, task-review, checkoff, done, blocked',
    zh: '下列之一：implementing、task-review、checkoff、done、blocked',
  },
  sessionId: { en: `a text, ${TEXT.en}`, zh: `${TEXT.zh}的文本` },
  evidence: TEXTS,
  unresolved: TEXTS,
  reviewRounds: { en: 'a whole number, 0 or more', zh: '不小于 0 的整数' },
};
const TDD_HALVES = { RED: /(?<![a-z])red(?![a-z])|红灯/i, GREEN: /(?<![a-z])green(?![a-z])|绿灯/i };

function schemaFault({ fault, span, key, nearest }: CheckpointFault): CheckpointProblem {
  const wayOut = nearest
    ? { en: `did you mean "${nearest}"?`, zh: `是否想写 "${nearest}"？` }
    : { en: 'remove it', zh: '请删除它' };
  const name = key || { en: 'the checkpoint', zh: '检查点' };
  return {
    message: fault,
    span,
    identity: key,
    data: { key: name, wayOut, expected: fault === 'unknownKey' ? '' : EXPECTED[key] },
  };
}

function* staleness({ taskIds, stage }: CheckpointRecord, { taskFile }: CometChange): Iterable<CheckpointProblem> {
  if (!taskFile) return;
  const byId = tasksById(taskFile);
  const unknown = taskIds.filter(({ text }) => !byId.has(text));
  for (const span of unknown) yield { message: 'unknownTask', span, id: span.text };
  for (const span of stage === 'done' ? taskIds : []) {
    const task = byId.get(span.text);
    if (task && !task.done)
      yield {
        message: 'doneUnticked',
        span,
        id: span.text,
        related: [{ span: task.span, label: { en: 'the task', zh: '该任务' } }],
      };
  }
}

function* oddities(
  { stage, unresolved, evidence, spanOf }: CheckpointRecord,
  { state }: CometChange,
): Iterable<CheckpointProblem> {
  if (stage === 'done' && unresolved.length > 0) yield { message: 'doneUnresolved', span: spanOf('stage') };
  if (stage === 'blocked' && unresolved.length === 0) yield { message: 'noReason', span: spanOf('stage') };
  if (state.values?.get('tdd_mode') !== 'tdd' || (stage !== 'checkoff' && stage !== 'done')) return;
  const absent = Object.entries(TDD_HALVES).flatMap(([name, mark]) =>
    evidence.some((text) => mark.test(text)) ? [] : name,
  );
  const halves = { en: absent.join(' or '), zh: absent.join(' 和 ') };
  if (absent.length > 0) yield { message: 'noTddEvidence', span: spanOf('evidence'), data: { halves } };
}

export default defineRule({
  name: 'comet/checkpoint',
  summary: {
    en: 'A Comet checkpoint is invalid, stale or at odds with tasks.md',
    zh: 'Comet 检查点无效、已过期，或与 tasks.md 不符',
  },
  severity: 'error',
  needs: cometChange,
  messages,
  *check(graph) {
    const change = graph.workspace.facts.get(cometChange) as CometChange;
    if (!change.checkpoint) return;
    const { syntax, faults, record } = change.checkpoint;
    if (syntax) yield { message: 'syntax', span: syntax.span, data: { detail: syntax.detail } };
    yield* faults.map(schemaFault);
    if (!record) return;
    yield* staleness(record, change);
    yield* oddities(record, change);
  },
});
