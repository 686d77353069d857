import {
  type CometChange,
  type CometTasks,
  cometChange,
  STABLE_ID,
  tasksById,
} from '../../src/dialects/comet/facts.js';
import { defineRule, type Problem } from '../../src/model/rule.js';
import { together } from '../spec/together.js';

const messages = {
  repeated: {
    en: ['the task ID {id} is on two tasks', 'give this task an ID of its own; Comet refuses the file'],
    zh: ['任务 ID {id} 出现在两个任务上', '请给这个任务一个独立的 ID，否则 Comet 会拒绝整个文件'],
  },
  twoIds: {
    en: ['this task has two IDs', 'keep one; Comet refuses the file'],
    zh: ['这个任务有两个 ID', '请只保留一个，否则 Comet 会拒绝整个文件'],
  },
  malformed: {
    en: [
      'this task ID is malformed',
      'write <!-- comet-task:ID -->, with 1 to 80 letters, digits, _ or -, starting with a letter or digit',
    ],
    zh: [
      '任务 ID 的格式有误',
      '请写成 <!-- comet-task:ID -->；ID 由 1 至 80 个英文字母、数字、_ 或 - 组成，以字母或数字开头',
    ],
  },
  notLast: {
    en: ['the task ID {id} does not end its line', 'move it after the text; Comet refuses the file'],
    zh: ['任务 ID {id} 不在行尾', '请把它移到文字之后，否则 Comet 会拒绝整个文件'],
  },
  empty: {
    en: ['this task has no text', 'say what is to be done, or remove the line; Comet refuses the file'],
    zh: ['这个任务没有内容', '请写明要做什么或删除这一行，否则 Comet 会拒绝整个文件'],
  },
  spacing: {
    severity: 'warning',
    en: ['Comet does not read this task ID', 'space it exactly so: <!-- comet-task:{id} -->'],
    zh: ['Comet 读不到这个任务 ID', '请严格写成：<!-- comet-task:{id} -->'],
  },
  wrapped: {
    severity: 'warning',
    en: ["Comet does not read a task ID off its task's first line", 'move it to the end of the line with the checkbox'],
    zh: ['任务 ID 不在任务的第一行，Comet 读不到', '请把它移到复选框所在行的末尾'],
  },
  unreadBox: {
    severity: 'warning',
    en: ['Comet does not count this checkbox as a task', 'start the line with "- [ ] " or "- [x] "'],
    zh: ['Comet 不会把这个复选框算作任务', '请以 "- [ ] " 或 "- [x] " 开头'],
  },
  noId: {
    severity: 'warning',
    en: [
      'this task has no ID, while others have',
      'end its line with <!-- comet-task:ID -->; until then Comet ticks no task by ID',
    ],
    zh: ['其他任务都有 ID，这个任务没有', '请在行尾加上 <!-- comet-task:ID -->，否则 Comet 无法按 ID 勾选任何任务'],
  },
  ruled: {
    severity: 'warning',
    en: ['a ruling cites {id}, which is no task', 'cite the ID that tasks.md gives the task'],
    zh: ['裁决引用了 {id}，但它不是任何任务的 ID', '请引用 tasks.md 中该任务的 ID'],
  },
} as const;

type TaskIdProblem = Problem<keyof typeof messages>;

const VALID_ID = new RegExp(`^${STABLE_ID}$`);

function* taskFaults(taskFile: CometTasks): Iterable<TaskIdProblem> {
  const byId = tasksById(taskFile);
  for (const task of taskFile.tasks) {
    const { id, slip, span } = task;
    const first = id && byId.get(id.text);
    if (task.isEmpty) yield { message: 'empty', span, id: id?.text };
    if (slip) {
      const isSafe =
        slip.kind === 'spacing' && slip.span.end === span.end && first === task && VALID_ID.test(id?.text ?? '');
      const fix = isSafe ? [{ ...slip.span, replacement: `<!-- comet-task:${id?.text} -->` }] : undefined;
      yield { message: slip.kind, span: slip.span, id: id?.text, fix };
    } else if (id && first?.id && first !== task && !first.slip) {
      const related = [{ span: first.id, label: { en: 'first used here', zh: '首次使用' } }];
      yield { message: 'repeated', span: id, id: id.text, related };
    }
  }
}

function* rulingFaults({ ruledIds, state, checkpoint }: CometChange, taskFile: CometTasks): Iterable<TaskIdProblem> {
  const otherIds = [state.values?.get('run_id'), state.values?.get('change_id'), checkpoint?.record?.sessionId];
  const known = new Set([...tasksById(taskFile).keys(), ...otherIds]);
  for (const id of ruledIds) {
    if (!known.has(id.text)) yield { message: 'ruled', span: id, id: id.text };
    known.add(id.text);
  }
}

export default defineRule({
  name: 'comet/task-id',
  summary: {
    en: "A Comet task's ID is malformed, repeated or not read",
    zh: 'Comet 任务 ID 格式有误、重复，或不会被读取',
  },
  severity: 'error',
  needs: cometChange,
  messages,
  *check(graph) {
    const change = graph.workspace.facts.get(cometChange) as CometChange;
    const { taskFile, plan } = change;
    if (!taskFile) return;
    const { tasks, unreadBoxes, strayIds } = taskFile;
    yield* taskFaults(taskFile);
    for (const place of together(unreadBoxes)) yield { ...place, message: 'unreadBox' };
    for (const place of together(strayIds)) yield { ...place, message: 'wrapped' };
    yield* rulingFaults(change, taskFile);
    // Under a current plan, a task with no ID is the plan's error.
    if (plan?.authorities.length || !tasks.some(({ id }) => id)) return;
    for (const { id, slip, isEmpty, span } of tasks) if (!id && !slip && !isEmpty) yield { message: 'noId', span };
  },
});
