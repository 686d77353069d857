import {
  COMET_PHASES,
  type CometChange,
  type CometState,
  cometChange,
  hasLeftBuild,
  isProjectPath,
  PLANS_FOLDER,
} from '../../src/dialects/comet/facts.js';
import { folderOf } from '../../src/model/paths.js';
import { defineRule, type Problem } from '../../src/model/rule.js';
import { keySlipMessage, keySlips } from '../spec/key-slips.js';

const messages = {
  keySlip: keySlipMessage,
  syntax: {
    en: ['the state file is not valid YAML: {detail}', 'mend the syntax; Comet cannot read the change until then'],
    zh: ['状态文件不是有效的 YAML：{detail}', '请改正语法，否则 Comet 无法读取这个变更'],
  },
  twoFiles: {
    en: ['the change has both .comet.yaml and comet-state.yaml', 'keep one; Comet refuses both at once'],
    zh: ['变更中同时存在 .comet.yaml 和 comet-state.yaml', '请只保留一个；Comet 不接受两者并存'],
  },
  required: {
    en: ['{key} is not set', 'set it to one of: {valid}'],
    zh: ['没有设置 {key}', '请设为其中之一：{valid}'],
  },
  value: {
    en: ['{key} cannot be {written}', 'write one of: {valid}'],
    zh: ['{key} 不能是 {written}', '请填写其中之一：{valid}'],
  },
  path: {
    en: ['{key} is not a path inside the project', "write it from the project's root, with no leading slash and no .."],
    zh: ['{key} 不是项目内的路径', '请从项目根目录写起，不要以斜杠开头，也不要含 ..'],
  },
  unset: {
    en: ['phase is {phase}, but {key} is not set', 'Comet leaves build only with it; set it to {valid}'],
    zh: ['phase 已是 {phase}，但没有设置 {key}', '缺少它时 Comet 不允许离开 build；请设为 {valid}'],
  },
  noReviewMode: {
    severity: 'warning',
    en: [
      'phase is {phase}, but review_mode is not set',
      'since 0.4 Comet leaves build only with it; set it to {valid}',
    ],
    zh: ['phase 已是 {phase}，但没有设置 review_mode', '自 0.4 起，缺少它时 Comet 不允许离开 build；请设为 {valid}'],
  },
  combination: {
    en: [
      '{cause} needs {key}: {valid}',
      'Comet refuses to leave build without it; set it, or choose another build_mode',
    ],
    zh: ['{cause} 需要 {key}: {valid}', '否则 Comet 不允许离开 build；请设置它，或改用其他 build_mode'],
  },
  noTasks: {
    en: ['phase is {phase}, but there are no tasks', 'list the work in tasks.md, as "- [x] 1.1 …"'],
    zh: ['phase 已是 {phase}，但没有任何任务', '请在 tasks.md 中列出工作，例如 "- [x] 1.1 …"'],
  },
  noPlan: {
    en: ['the plan {path} does not exist', 'restore it, or correct the path'],
    zh: ['计划 {path} 不存在', '请恢复它，或改正路径'],
  },
  planUnseen: {
    severity: 'warning',
    en: ['the plan {path} is not here, so it was not checked', 'write or commit it, or correct the path'],
    zh: ['找不到计划 {path}，因此没有检查它', '请编写或提交它，或改正路径'],
  },
  planUnread: {
    severity: 'warning',
    en: [
      'the plan {path} was not checked',
      'keep it as a Markdown file in the project, with no symbolic link on its path',
    ],
    zh: ['没有检查计划 {path}', '请把它保存为项目中的 Markdown 文件，路径中不要有符号链接'],
  },
  planElsewhere: {
    severity: 'warning',
    en: ['Comet looks for a plan only directly in {folder}/', 'move {path} there'],
    zh: ['Comet 只在 {folder}/ 之下直接查找计划', '请把 {path} 移到那里'],
  },
  notMoved: {
    severity: 'warning',
    en: [
      'archived is true, but the change is still among the open ones',
      'move it to changes/archive/, or set archived to false',
    ],
    zh: ['archived 为 true，但变更仍在未归档的目录中', '请把它移到 changes/archive/，或把 archived 设为 false'],
  },
  notMarked: {
    severity: 'warning',
    en: ['the change is in the archive, but archived is false', 'set archived to true, or move the change back'],
    zh: ['变更已在归档目录中，但 archived 为 false', '请把 archived 设为 true，或把变更移回去'],
  },
} as const;

type StateProblem = Problem<keyof typeof messages>;
type Values = NonNullable<CometState['values']>;

const SETS: Readonly<Record<string, readonly unknown[]>> = {
  workflow: ['full', 'hotfix', 'tweak'],
  phase: COMET_PHASES,
  build_mode: ['subagent-driven-development', 'executing-plans', 'direct', 'autonomous'],
  tdd_mode: ['tdd', 'direct'],
  review_mode: ['off', 'standard', 'thorough'],
  isolation: ['current', 'branch', 'worktree'],
  verify_mode: ['light', 'full'],
  verify_result: ['pending', 'pass', 'fail'],
  archived: [true, false],
};
const REQUIRED = ['workflow', 'phase'];
const PATHS = ['plan', 'design_doc', 'verification_report'];
const KEYS = [...Object.keys(SETS), ...PATHS];
const A_PATH = { en: 'a path', zh: '文件路径' };

const validFor = (key: string): string[] => SETS[key]?.map(String) ?? [];

function* valueFaults(values: Values, { spanOf }: CometState): Iterable<StateProblem> {
  for (const [key, set] of Object.entries(SETS)) {
    const value = values.get(key);
    const about = { span: spanOf(key), identity: key };
    if (value === undefined) {
      if (REQUIRED.includes(key)) yield { ...about, message: 'required', data: { key, valid: validFor(key) } };
    } else if (!set.includes(value)) {
      const written =
        typeof value === 'object' ? { en: 'a collection', zh: '集合' } : JSON.stringify(value).slice(0, 60);
      yield { ...about, message: 'value', data: { key, written, valid: validFor(key) } };
    }
  }
  for (const key of PATHS)
    if (values.has(key) && !isProjectPath(values.get(key)))
      yield { message: 'path', span: spanOf(key), identity: key, data: { key } };
}

/** What Comet asks before a change may leave build. */
function* exitFaults(
  values: Values,
  { state: { spanOf }, taskFile, isInArchive }: CometChange,
): Iterable<StateProblem> {
  const phase = String(values.get('phase'));
  const isFull = values.get('workflow') === 'full';
  const isOver = isInArchive || values.get('archived') === true;
  const mode = values.get('build_mode');
  for (const key of ['isolation', 'build_mode', ...(isFull ? ['tdd_mode'] : [])])
    if (!values.has(key))
      yield {
        message: 'unset',
        span: spanOf(key),
        identity: key,
        data: { key, phase, valid: validFor(key).join(' | ') },
      };

  const needs = (key: string, isMet: boolean, valid: string | typeof A_PATH): StateProblem[] => {
    const cause = `${mode === 'subagent-driven-development' ? '' : 'workflow: full + '}build_mode: ${mode}`;
    const span = spanOf(values.has(key) ? key : 'build_mode');
    return isMet ? [] : [{ message: 'combination', span, identity: key, data: { cause, key, valid } }];
  };
  if (mode === 'subagent-driven-development')
    yield* needs('subagent_dispatch', values.get('subagent_dispatch') === 'confirmed', 'confirmed');
  if (isFull && mode === 'direct') yield* needs('direct_override', values.get('direct_override') === true, 'true');
  if (isFull && mode === 'autonomous') {
    for (const key of ['design_doc', 'plan']) yield* needs(key, values.has(key), A_PATH);
    yield* needs('review_mode', (values.get('review_mode') ?? 'off') !== 'off', 'standard | thorough');
  }
  if (isFull && mode !== 'autonomous' && !values.has('review_mode') && !isOver) {
    const data = { phase, valid: validFor('review_mode').join(' | ') };
    yield { message: 'noReviewMode', span: spanOf('review_mode'), identity: 'review_mode', data };
  }
  if (taskFile?.tasks.length === 0) yield { message: 'noTasks', span: spanOf('phase'), data: { phase } };
}

function* planFaults(path: string, { state, planAbsence, isInArchive }: CometChange): Iterable<StateProblem> {
  const about = { span: state.spanOf('plan'), data: { path, folder: PLANS_FOLDER } };
  const folder = folderOf(path.replaceAll('\\', '/').replace(/^\.\//, ''));
  // Many projects keep their plans out of git, so with no folder of plans the absence proves nothing.
  if (planAbsence === 'file') yield { ...about, message: hasLeftBuild(state) ? 'noPlan' : 'planUnseen' };
  else if (planAbsence === 'unread') yield { ...about, message: 'planUnread' };
  else if (planAbsence && hasLeftBuild(state) && !isInArchive) yield { ...about, message: 'planUnseen' };
  else if (!planAbsence && !isInArchive && folder !== PLANS_FOLDER) yield { ...about, message: 'planElsewhere' };
}

export default defineRule({
  name: 'comet/state',
  summary: {
    en: 'A Comet state file has a bad value, or a combination that Comet refuses',
    zh: 'Comet 状态文件的取值有误，或其组合不被 Comet 接受',
  },
  severity: 'error',
  needs: cometChange,
  messages,
  *check(graph) {
    const change = graph.workspace.facts.get(cometChange) as CometChange;
    const { state, isInArchive } = change;
    const { values, syntax, rival } = state;
    if (rival) yield { message: 'twoFiles', span: rival };
    if (syntax) yield { message: 'syntax', span: syntax.span, data: { detail: syntax.detail } };
    if (!values) return;
    const faults = [...valueFaults(values, state), ...(hasLeftBuild(state) ? exitFaults(values, change) : [])];
    yield* faults;
    // Where the key that was meant is reported as absent, that says enough.
    yield* keySlips(state.keys, KEYS).filter((slip) => !faults.some(({ identity }) => identity === slip.identity));
    const plan = values.get('plan');
    if (isProjectPath(plan)) yield* planFaults(plan, change);
    if (values.get('archived') === !isInArchive)
      yield { message: isInArchive ? 'notMarked' : 'notMoved', span: state.spanOf('archived') };
  },
});
