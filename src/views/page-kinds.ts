import type { Graph } from '../model/graph.js';
import type { Language, Localized } from '../model/language.js';
import type { Role } from '../model/workspace.js';
import { printable } from '../report/printable.js';
import type { PageKind } from './page-data.js';

const ROLE_NOUNS: Readonly<Record<Role, Localized>> = {
  goal: { en: 'requirement', zh: '需求' },
  context: { en: 'context', zh: '背景' },
  risk: { en: 'risk', zh: '风险' },
  criterion: { en: 'criterion', zh: '验收标准' },
  decision: { en: 'decision', zh: '决策' },
  contract: { en: 'contract', zh: '契约' },
  test: { en: 'test case', zh: '测试用例' },
  task: { en: 'task', zh: '任务' },
};

/** For the kinds that have no noun, and that their role's would misname. */
const NOUNS = new Map<string, Localized>([
  ['US', { en: 'user story', zh: '用户故事' }],
  ['scenario', { en: 'scenario', zh: '场景' }],
  ['operation', { en: 'operation', zh: '接口' }],
  ['agent', { en: 'agent', zh: '智能体' }],
]);

export function pageKind(graph: Graph, name: string, lang: Language): PageKind {
  const { role = 'context', rank = 0, noun = NOUNS.get(name) } = graph.kind(name) ?? {};
  // A word is translated. The letters that IDs start with are not.
  const isWord = noun?.en === name;
  return { name, label: isWord ? noun[lang] : printable(name), noun: (noun ?? ROLE_NOUNS[role])[lang], role, rank };
}
