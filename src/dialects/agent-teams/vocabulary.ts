// The headers, labels and section titles of Agent Teams documents, as `normalizeLabel` gives them.
import { cached } from '../../model/collections.js';
import { IdScanner } from '../shared/id-scanner.js';
import type { Scheme } from '../shared/scheme.js';
import { grammar } from './ids.js';
import { KINDS } from './kinds.js';

type Aliases = Readonly<Record<string, string>>;

const COMMON_FIELDS: Aliases = {
  title: '标题 名称 用例标题 用例名称 接口名称 title name',
  description: '描述 说明 内容 description desc',
  given: 'given 假设 给定',
  when: 'when 当',
  // biome-ignore lint/suspicious/noThenProperty: the name of a column, in a table that is never awaited
  then: 'then 那么 则',
  priority: '优先级 priority',
  type: '类型 type',
};

const FIELDS: Readonly<Record<string, Aliases>> = {
  G: { description: '目标 目标描述 goal' },
  AC: {
    goals: '关联需求 关联g 关联目标 goal goals requirement requirements',
    nfr: '关联nfr nfr',
    description: '验收标准 验收条件 criterion',
  },
  R: { description: '风险 风险描述 risk', mitigation: '缓解 缓解措施 缓解方案 应对措施 mitigation mitigations' },
  TC: {
    criterion: 'ac 关联ac 关联验收标准 验收标准 criteria criterion relatedac acceptancecriteria',
    api: 'api 关联api 关联接口 relatedapi',
    type: '用例类型',
    level: '级别 用例级别 优先级 priority level',
    precondition: '前置 前置条件 precondition preconditions',
    steps: '步骤 测试步骤 操作步骤 steps',
    expected: '预期 预期结果 期望结果 expected expectedresult expectedresults',
    negative: '反向 反向用例 是否反向 negative',
  },
  API: {
    path: '路径 接口路径 请求路径 path endpoint url',
    method: '方法 请求方法 method',
    request: '请求 请求体 请求字段 请求参数 入参 request requestbody requestfields parameters input',
    response: '响应 响应体 响应字段 出参 返回 返回值 response responses responsebody output',
    errors: '错误码 错误 errorcodes errorcode errors',
  },
  TASK: {
    description: '工作内容 任务描述',
    status: '状态 status',
    depends_on: '依赖 依赖任务 前置任务 dependson dependencies',
    assignee: '负责人 角色 assignee owner',
    files: '文件 变更范围 files',
    repo: '仓库 repo repository',
  },
};

const ID_HEADERS = 'id 编号 用例编号 用例id tcid acid apiid 接口编号 任务编号 taskid 验收编号 需求编号 序号'.split(' ');
const ALWAYS_LINKS =
  /^(?:关联|对应|相关|所属|related|linked|links$|covers$|traces|verifies$|dependson$|(?:ac|api|test|risk)refs?$|(?:g|nfr|gnfr)$)/;
const MAY_BE_LINKS =
  /^(?:ac|api|tc|task|dec|r|需求|目标|验收标准|接口|测试|用例|测试用例|任务|依赖|依赖任务|前置任务|风险|决策|覆盖|来源|(?:goal|requirement|nfr|test|testcase|task|risk|decision|contract|api|ref|reference)s?|criteria|criterion|acceptancecriteria|dependencies|serves|mitigates)$/;
const DEPENDENCY = /^(?:依赖|依赖任务|前置任务|dependson|dependencies)$/;
const MATRIX =
  /追溯(?:矩阵|关系|表)|^(?:需求)?(?:追溯|追踪|跟踪)(?:矩阵)?$|traceability|^(?:矩阵|matrix)$|^(?:测试|需求|用例|[a-z]*)覆盖(?:率|度|矩阵|情况|统计|分析|检查|汇总|$)|^(?:test|requirements?|goal|ac|actc)?coverage(?:summary|matrix|report|map|statistics|check|analysis)?$/;
const LOG = /^(?:变更|修订|修改|版本)(?:记录|历史|日志)$|^(?:changelog|(?:change|revision|version)history)$/;

export function createScheme(): Scheme {
  const names = new Map<string, Map<string, string>>();
  const namesFor = (kind: string): Map<string, string> => {
    const aliases = [COMMON_FIELDS, FIELDS[kind] ?? {}].flatMap((fields) => Object.entries(fields));
    return new Map(aliases.flatMap(([name, labels]) => labels.split(' ').map((label) => [label, name])));
  };
  const ranks = new Map(KINDS.map(({ name, rank }) => [name, rank]));
  return {
    scanner: new IdScanner(grammar),
    idHeaders: ID_HEADERS,
    linkLabel: (name) => (ALWAYS_LINKS.test(name) ? 'always' : MAY_BE_LINKS.test(name) ? 'ifIds' : undefined),
    isDependencyLabel: (name) => DEPENDENCY.test(name),
    fieldName: (kind, label) => cached(names, kind, () => namesFor(kind)).get(label),
    reportSection: (title) => (MATRIX.test(title) ? 'matrix' : LOG.test(title) ? 'log' : undefined),
    isAmbiguous: (written) => /^(?:[adr][^\d]?|g)\d{1,2}[a-z]?$/i.test(written),
    rankOf: (kind) => ranks.get(kind) ?? 0,
  };
}
