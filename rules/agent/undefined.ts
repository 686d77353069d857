import { agentRoster } from '../../src/dialects/claude-agents/facts.js';
import { groupBy } from '../../src/model/collections.js';
import { nearest } from '../../src/model/nearest.js';
import { defineRule } from '../../src/model/rule.js';
import { taskDetails } from '../../src/roles/task.js';
import { guessOf } from '../id/guess.js';

/** `TaskExecutor` and `@task-executor` name one agent. */
const plain = (name: string): string => name.toLowerCase().replace(/^@|[-_ ]/g, '');

export default defineRule({
  name: 'agent/undefined',
  summary: { en: 'A task is assigned to no known agent', zh: '任务被分配给了未知的 agent' },
  severity: 'warning',
  needs: taskDetails,
  options: { agents: [] as readonly string[] },
  messages: {
    unknown: {
      en: [
        '{id} is assigned to {name}, which is no known agent',
        '{guess}add it to .claude/agents, or list it in this rule\'s "agents" option',
      ],
      zh: [
        '{id} 被分配给 {name}，但没有这个 agent',
        '{guess}请在 .claude/agents 中添加它，或把它加入本规则的 agents 选项',
      ],
    },
  },
  *check({ workspace: { facts } }, options) {
    const assigned = [...(facts.get(taskDetails) ?? [])]
      .filter(([task]) => !task.retired)
      .flatMap(([task, { assignees }]) => assignees.map((field) => ({ task, field })))
      // `plugin:agent` may be installed outside the project.
      .filter(({ field }) => !/^[\w-]+:[\w:-]+$/.test(field.text));
    const roster = assigned.length > 0 && facts.get(agentRoster);
    if (!roster) return;
    const agents = [...options.agents, ...roster];
    const known = new Set(agents.map(plain));
    for (const [name, [first, ...others]] of groupBy(assigned, ({ field }) => plain(field.text))) {
      if (!first || known.has(name)) continue;
      const { text } = first.field;
      const meant = nearest(text, agents) ?? agents.find((agent) => name.length > 3 && plain(agent).startsWith(name));
      const guess = guessOf(meant);
      yield {
        message: 'unknown',
        span: first.field,
        id: first.task.id,
        identity: name,
        data: { name: text, guess },
        related: others.map(({ field }) => ({
          span: field,
          label: { en: 'also assigned here', zh: '此处也分配给了它' },
        })),
      };
    }
  },
});
