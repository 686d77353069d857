// The headers and labels that people put over IDs, links and fields.
import { anyOf, type Words } from './words.js';

/** Headers of the column that defines a row's item, the surest first. */
export const ID_HEADER: Words = { en: 'id', zh: '编号, 编号 id, id 编号, 序号', ja: '番号' };

export const REQUIREMENT: Words = {
  en: 'requirement(s), req(s)',
  zh: '需求, 要求',
  ja: '要件, 要求事項',
  ko: '요구 사항',
  fr: 'exigence(s)',
  es: 'requisito(s), requerimiento(s)',
  de: 'anforderung(en)',
  ru: 'требование, требования',
};
export const ACCEPTANCE: Words = {
  en: 'acceptance',
  zh: '验收, 驗收, 接受标准',
  ja: '受入, 受け入',
  ko: '승인 기준, 수락 기준, 수용 기준, 인수 기준, 인수 조건',
  fr: 'critère d, critères d',
  es: 'criterio d, criterios d',
  pt: 'critério d, critérios d',
  de: 'akzeptanz',
  ru: 'критерии',
};
export const TASK: Words = { en: 'task', zh: '任务, 任務', ja: 'タスク' };
export const EPIC: Words = { en: 'epic(s)', zh: '史诗', ja: 'エピック', ko: '에픽', pt: 'épico', es: 'épica' };
export const STORY: Words = {
  en: 'story, user story',
  zh: '故事, 用户故事',
  ja: 'ストーリー',
  ko: '스토리',
  pt: 'história',
  es: 'historia',
};
export const COVERAGE_MAP: Words = { en: 'coverage map, coverage matrix', zh: '覆盖图, 覆盖映射, 覆盖矩阵' };
export const PHASE: Words = { en: 'phase(s)', zh: '阶段, 階段', ja: 'フェーズ', es: 'fase(s)', ru: 'фаза' };
/** In a heading or a label, over what is put off to a later release. */
export const LATER: Words = {
  en: 'deferred, future, backlog, out of scope, later, post mvp, post-mvp',
  zh: '延期, 推迟, 未来, 范围外',
};

/** Verbs that say what an item is for. */
export const SERVES: Words = {
  en: 'validate(s), verifies, covers, implements, satisfies',
  zh: '验证, 驗證',
  ja: '検証, 検証対象, 検証する',
  ko: '검증',
  fr: 'valide',
  es: 'valida',
  de: 'validiert',
};
/** A label that starts with one of these holds links, and never prose. */
export const RELATED: Words = { en: 'related, linked, traces', zh: '关联, 对应, 對應', ja: '関連, 対応' };
export const ALWAYS_LINKS: Words = { en: 'links, covers, verifies, satisfies, implements, depends on' };
/** These hold links where their value starts with an ID, and prose otherwise. */
export const MAY_HOLD_LINKS: Words = {
  en:
    'source(s), parent(s), ref(s), reference(s), goal(s), story, stories, user story, criteria, criterion, ' +
    'acceptance criteria, test(s), test case(s), task(s), risk(s), decision(s), contract(s), serves, mitigates, ' +
    'validates, verified by, tested by, covered by',
  zh: '来源, 目标, 验收标准, 接口, 测试, 用例, 测试用例, 任务, 风险, 决策, 覆盖',
  ja: 'テスト',
};
export const DEPENDENCY: Words = {
  en: 'depends on, depend on, dependent on, depend(s), dependency, dependencies, dep(s), blocked by',
  zh: '依赖, 依賴, 依赖于, 依賴於, 依赖任务, 前置任务',
  ja: '依存',
};

/** In brackets, beside an item that keeps its number and is no longer wanted. */
export const RETIRED: Words = { en: 'deprecated, retired', zh: '废弃, 已废弃, 作废, 已作废, 已弃用, 已棄用, 已廢棄' };
/** How a remark in brackets starts, when it says that an ID is taken up again on purpose. */
export const CONTINUED: Words = {
  en: 'revis, updat, amend, clarif, cont, detail, extend, modif, new, note, part, follow, redo',
  zh: '修订, 更新, 补充, 续',
  ja: '改訂, 続',
};
const NORMATIVE: Words = { en: 'MUST, SHALL, SHOULD', zh: '必须, 应当', ja: 'なければならない' };
/** Finds a word that makes a sentence a requirement. */
export const SAYS_MUST: RegExp = new RegExp(`(?<![A-Za-z])${anyOf(NORMATIVE)}(?![A-Za-z])`);

/** Before and after the noun of a label over bare numbers: "Related requirements", "需求编号". */
export const LIST_QUALIFIER: Words = {
  en: 'related, linked',
  zh: '对应, 對應, 相关, 相關, 关联, 满足, 覆盖',
  ja: '対応, 対応する, 関連, 関連する',
};
export const LIST_SUFFIX: Words = {
  en: 'covered, addressed, ref(s), id(s)',
  zh: '引用, 编号, 編號, 参考, 參考, 追溯',
  ja: '参照, 番号',
};
