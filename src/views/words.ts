import type { Localized } from '../model/language.js';

/** The words of the text views. The page has its own. */
export const WORDS = {
  upstream: { en: 'Upstream', zh: '上游' },
  downstream: { en: 'Downstream', zh: '下游' },
  waitsFor: { en: 'Waits for', zh: '依赖' },
  awaitedBy: { en: 'Awaited by', zh: '被依赖' },
  related: { en: 'Related', zh: '相关' },
  looseEnds: { en: 'Broken links', zh: '失效的引用' },
  nothing: { en: 'nothing', zh: '无' },
  also: { en: 'also', zh: '另见' },
  notDefined: { en: 'not defined', zh: '未定义' },
  retired: { en: 'retired', zh: '已废弃' },
  optional: { en: 'optional', zh: '可选' },
  open: { en: 'open', zh: '未完成' },
  done: { en: 'done', zh: '已完成' },
  workspace: { en: 'Workspace', zh: '工作区' },
  citedIn: { en: 'Cited outside any item', zh: '在条目之外被引用' },
  title: { en: 'Title', zh: '标题' },
  tests: { en: 'Tests', zh: '测试' },
  code: { en: 'Code', zh: '代码' },
  result: { en: 'Result', zh: '结果' },
  gaps: { en: 'Gaps', zh: '缺口' },
  unread: { en: 'cannot read {file}; tracelint check says why', zh: '无法读取 {file}；原因见 tracelint check' },
  matrix: { en: 'Traceability matrix', zh: '追溯矩阵' },
  coverage: { en: 'Coverage', zh: '覆盖率统计' },
} as const satisfies Record<string, Localized>;
