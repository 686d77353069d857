// Headings of sections that report on items, and define none. Titles are as `normalizeLabel` gives them.
import { anyOf, type Words } from './words.js';

/** Anywhere in a title. */
const TRACEABILITY: Words = {
  en: 'traceability',
  zh: '追溯矩阵, 追溯关系, 追溯表, 追踪矩阵, 跟踪矩阵, 覆盖矩阵',
  ja: 'トレーサビリティ',
  fr: 'traçabilité',
  es: 'trazabilidad',
};
const MATRIX: Words = { en: 'matrix, coverage', zh: '矩阵, 追溯, 追溯性, 追踪, 跟踪, 覆盖' };
const OF_WHAT: Words = { en: 'test, requirement(s), goal, ac, actc', zh: '测试, 需求, 用例' };
const AS_WHAT: Words = {
  en: 'summary, matrix, report, map, statistics, check, analysis',
  zh: '率, 度, 情况, 统计, 分析, 检查, 汇总',
};
const CHANGE_LOG: Words = {
  en: 'change log, change history, revision history, version history',
  zh: '变更记录, 变更历史, 变更日志, 修订记录, 修订历史, 修订日志, 修改记录, 修改历史, 修改日志, 版本记录, 版本历史, 版本日志',
  ja: '変更履歴, 改訂履歴',
};
/** These go over the items again, and now and then add one. */
const RECAP: Words = {
  en: 'status, progress, summary, coverage, mapping, dependency, dependencies, clarification(s), history',
};
const RECAP_OF: Words = { en: 'implementation, current, completion, task, requirement(s), phase' };
const RECAP_AS: Words = { en: 'matrix, table, graph, tracking, log' };
const PLANNING: Words = { en: 'parallel exec, parallel opp, parallel exam, execution order, implementation strategy' };
const HAN_RECAP: Words = { zh: '追溯, 依赖关系, 执行顺序, 澄清, 变更记录', ja: '依存関係' };

/** Over work that is yet to be done, as a checklist or a wish list is not. */
const MORE: Words = {
  en: 'remaining, additional, outstanding, open, pending, new, extra, implementation, development, dev, technical',
  zh: '剩余, 新增, 补充, 待办, 实现, 实施, 开发',
};
const WORK: Words = { en: 'task(s), subtasks, work', zh: '任务, 工作' };
const PLAN: Words = { en: 'implementation plan, implementation steps', zh: '实施计划, 实现计划, 实施步骤, 实现步骤' };
const WORK_TITLE = new RegExp(`^${anyOf(MORE)}${anyOf(WORK)}(?:/?(?:and)?subtasks)?$|^${anyOf(PLAN)}$`);

const MATRIX_TITLE = new RegExp(
  [
    anyOf(TRACEABILITY),
    `^${anyOf(OF_WHAT)}?${anyOf(MATRIX)}${anyOf(AS_WHAT)}?$`,
    `^(?:${anyOf(OF_WHAT)}|[a-z]*)覆盖(?:${anyOf(AS_WHAT)}|$)`,
  ].join('|'),
);
const LOG_TITLE = new RegExp(`^${anyOf(CHANGE_LOG)}$`);
const RECAP_TITLE = new RegExp(
  [
    `^${anyOf(RECAP_OF)}?${anyOf(RECAP)}(?:${anyOf(RECAP_AS)}?$|and|${anyOf(PLANNING)})`,
    `^${anyOf(PLANNING)}`,
    anyOf(HAN_RECAP),
  ].join('|'),
);

export type ReportKind = 'matrix' | 'log';

export function reportKindOf(title: string): ReportKind | undefined {
  return MATRIX_TITLE.test(title) ? 'matrix' : LOG_TITLE.test(title) ? 'log' : undefined;
}

/** "Remaining work", "Implementation tasks". */
export function announcesTasks(title: string): boolean {
  return WORK_TITLE.test(title);
}

/** Also true of every report. Give `&` as `and`. */
export function isRecap(title: string): boolean {
  return RECAP_TITLE.test(title) || reportKindOf(title) !== undefined;
}
