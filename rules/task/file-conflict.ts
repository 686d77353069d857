import { dependencyOrder, waitsOf } from '../../src/graph/dependencies.js';
import { conflictsOf } from '../../src/graph/file-claims.js';
import { defineRule } from '../../src/model/rule.js';
import { parallelClaims, taskDetails } from '../../src/roles/task.js';

export default defineRule({
  name: 'task/file-conflict',
  summary: { en: 'Tasks that may run side by side change the same files', zh: '可能并行的任务修改相同的文件' },
  severity: 'warning',
  fromPhase: 3,
  messages: {
    parallel: {
      en: [
        '{ids} are marked to run side by side, and each changes {path}',
        'take [P] off all but the first, or give each a file of its own',
      ],
      zh: ['{ids} 被标记为可并行，但都会修改 {path}', '只保留第一个任务的 [P]，或让每个任务修改各自的文件'],
    },
    wave: {
      en: [
        '{ids} are in wave {wave}, and each changes {path}',
        'move all but one to a later wave, or give the file to one',
      ],
      zh: ['{ids} 同在第 {wave} 波，且都会修改 {path}', '只保留一个，其余移到后面的波次；或只让一个修改该文件'],
    },
    overlap: {
      en: [
        '{id} and {other} both change {path}, and neither waits for the other',
        'add one to the depends_on of the other, or give the file to one of them',
      ],
      zh: [
        '{id} 与 {other} 都会修改 {path}，且互不依赖',
        '把其中一个加入另一个的 depends_on，或只让一个任务修改该文件',
      ],
    },
  },
  *check(graph) {
    for (const claims of graph.workspace.facts.get(parallelClaims) ?? []) {
      const second = claims[1];
      if (!second) continue;
      const label = { en: 'also changed here', zh: '此处也会修改' };
      const related = claims.filter((claim) => claim !== second).map(({ path }) => ({ span: path, label }));
      const data = { ids: claims.map(({ task }) => task.id), path: second.path.text, wave: second.wave };
      const message = second.wave === undefined ? 'parallel' : 'wave';
      // Once all have run, there is nothing left to prevent. Spec Kit runs tasks on one file in turn, whatever [P] says.
      const severity =
        (message === 'parallel' && !graph.gated) || claims.every(({ task }) => task.done) ? 'note' : undefined;
      yield { message, severity, span: second.path, id: second.task.id, size: related.length, data, related };
    }
    const details = graph.workspace.facts.get(taskDetails);
    if (!details) return;
    const waits = waitsOf(graph);
    for (const { earlier, later, earlierPath, laterPath, shared } of conflictsOf(
      graph,
      waits,
      dependencyOrder(waits),
    )) {
      if (details.get(later)?.wave || details.get(earlier)?.wave) continue;
      yield {
        message: 'overlap',
        span: laterPath,
        id: later.id,
        identity: earlier.id,
        data: { other: earlier.id, path: shared },
        related: [{ span: earlierPath, label: { en: `${earlier.id} claims it here`, zh: `${earlier.id} 在此声明` } }],
      };
    }
  },
});
