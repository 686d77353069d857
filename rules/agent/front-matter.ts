import {
  type AgentFile,
  type AgentSetting,
  agentFiles,
  isLoadableName,
  toolKeyMeant,
} from '../../src/dialects/claude-agents/facts.js';
import { LIMITS } from '../../src/model/limits.js';
import { nearest } from '../../src/model/nearest.js';
import { defineRule, type Problem } from '../../src/model/rule.js';
import { CHOICES, KEYS, KEYS_IGNORED_IN_PLUGINS, MODELS } from './known.js';

const NOT_LOADED = { en: 'the agent is not loaded', zh: '该 agent 不会被加载' };
const EVERY_TOOL = { en: 'the agent loads with every tool', zh: '该 agent 会带着全部工具被加载' };
const NO_RULE = { en: 'write a dash or a comma in place of ---', zh: '请把 --- 改为破折号或逗号' };
const PLUGIN_DEFAULTS = {
  name: { en: 'it is named after its file', zh: '将以文件名命名' },
  description: { en: 'Claude is not told when to use it', zh: 'Claude 无从知道何时使用它' },
};
const REPEATED = {
  en: ['{key} is given again below, and only one value counts', 'keep one'],
  zh: ['{key} 在下面再次出现，只有一个值生效', '请只保留一个'],
} as const;

const messages = {
  notYaml: {
    en: [
      '{effect}: its front matter is not YAML ({detail})',
      'put a plain colon and a space after each key; close each quote; write a long text as "key: |", indented below',
    ],
    zh: [
      '{effect}：front matter 不是合法的 YAML（{detail}）',
      '每个键后使用半角冒号加空格；闭合引号；多行文本写成 "key: |" 并缩进每一行',
    ],
  },
  unclosed: {
    en: ['{effect}: its front matter is never closed', 'end it with a line of ---'],
    zh: ['{effect}：front matter 没有结束', '请用单独一行 --- 结束它'],
  },
  notFirst: {
    en: ['{effect}: its front matter does not start the file', 'remove or move down all that stands before this ---'],
    zh: ['{effect}：front matter 不在文件开头', '请删除这个 --- 之前的内容，或把它移到后面'],
  },
  tooLong: {
    severity: 'warning',
    en: ['front matter longer than {limit} characters is not checked', 'move the long text into the body'],
    zh: ['front matter 超过 {limit} 个字符，未检查', '请把长文本移到正文'],
  },
  cutFatally: {
    en: ['{effect}: its front matter ends at this ---', NO_RULE.en],
    zh: ['{effect}：front matter 在这个 --- 处就结束了', NO_RULE.zh],
  },
  cut: {
    severity: 'warning',
    en: ['the front matter ends at this ---, so {lost} is lost', NO_RULE.en],
    zh: ['front matter 在这个 --- 处结束，{lost}会丢失', NO_RULE.zh],
  },
  required: {
    en: ['the agent is not loaded: it has no {key}', 'add a line "{key}: …" with text, and a space after the colon'],
    zh: ['该 agent 不会被加载：缺少 {key}', '请添加一行 "{key}: …"，使用半角冒号，冒号后留空格'],
  },
  notText: {
    en: ['the agent is not loaded: its {key} is not text', 'put it in quotes'],
    zh: ['该 agent 不会被加载：{key} 不是文本', '请加上引号'],
  },
  defaulted: {
    severity: 'warning',
    en: ['the agent has no {key}, so {outcome}', 'add a line "{key}: …" with text'],
    zh: ['该 agent 缺少 {key}，{outcome}', '请添加一行 "{key}: …"'],
  },
  notInPlugin: {
    severity: 'warning',
    en: ["Claude Code ignores {key} in a plugin's agent", 'remove it, or keep the agent in .claude/agents/'],
    zh: ['Claude Code 会忽略插件 agent 的 {key}', '请删除它，或把该 agent 放在 .claude/agents/ 中'],
  },
  badName: {
    en: ['the agent is not loaded: its name holds ":" or starts with "-"', 'use letters, digits and inner hyphens'],
    zh: ['该 agent 不会被加载：name 含有 ":" 或以 "-" 开头', '请只使用字母、数字和中间的连字符'],
  },
  unquoted: {
    severity: 'note',
    en: [
      '{key} is not strict YAML: Claude Code loads it, and other tools refuse it',
      'put the value in single quotes, or write "{key}: |" and indent it on the next line',
    ],
    zh: [
      '{key} 不是严格的 YAML：Claude Code 能加载，其他工具会拒绝',
      '请给值加上单引号，或写成 "{key}: |" 并在下一行缩进',
    ],
  },
  unquotedCrlf: {
    severity: 'warning',
    splitFrom: 'unquoted',
    en: [
      '{key} is not strict YAML, and with CRLF line ends Claude Code is reported to drop such an agent',
      'put the value in single quotes, or save the file with LF line ends',
    ],
    zh: [
      '{key} 不是严格的 YAML；据报告，换行符为 CRLF 时 Claude Code 会丢弃这样的 agent',
      '请给值加上单引号，或以 LF 换行保存文件',
    ],
  },
  tabs: {
    severity: 'note',
    en: ['{key} is indented with tabs: Claude Code loads it, and other tools refuse it', 'indent with spaces'],
    zh: ['{key} 用制表符缩进：Claude Code 能加载，其他工具会拒绝', '请改用空格缩进'],
  },
  repeated: { ...REPEATED, severity: 'warning' },
  repeatedLabel: { ...REPEATED, severity: 'note', splitFrom: 'repeated' },
  comment: {
    severity: 'warning',
    en: ['{key} is cut at " #", which starts a comment', 'put the value in quotes'],
    zh: ['{key} 在 " #" 处被截断，其后被当作注释', '请给值加上引号'],
  },
  unknownKey: {
    severity: 'warning',
    en: ['Claude Code ignores {key}', 'the nearest key that it reads is {meant}'],
    zh: ['Claude Code 会忽略 {key}', '最接近的有效键是 {meant}'],
  },
  ownKeys: {
    severity: 'note',
    splitFrom: 'unknownKey',
    en: [
      'Claude Code ignores {keys}',
      'move what the agent must know into the body, or list the key in this rule\'s "keys" option',
    ],
    zh: ['Claude Code 会忽略 {keys}', '请把 agent 需要知道的内容移到正文，或把该键加入本规则的 keys 选项'],
  },
  value: {
    severity: 'warning',
    en: ['{written} is not a known value of {key}', 'use {expected}'],
    zh: ['{written} 不是 {key} 的已知取值', '请使用 {expected}'],
  },
} as const;

type FrontMatterProblem = Problem<keyof typeof messages>;

function* identityFaults({ anchor, settings, inPlugin }: AgentFile): Iterable<FrontMatterProblem> {
  for (const [key, outcome] of Object.entries(PLUGIN_DEFAULTS)) {
    const { value, span = anchor } = settings.get(key) ?? {};
    const fault = { span, identity: key, data: { key, outcome } };
    const isAbsent = value === undefined || value === null || value === '';
    if (isAbsent || typeof value !== 'string')
      yield { ...fault, message: inPlugin ? 'defaulted' : isAbsent ? 'required' : 'notText' };
    else if (key === 'name' && !isLoadableName(value)) yield { ...fault, message: 'badName' };
  }
}

/** The values that would do, when this one does not. */
function expectedOf(key: string, { value }: AgentSetting, models: readonly string[]): string | undefined {
  const text = typeof value === 'object' ? '' : String(value);
  if (key === 'maxTurns') return /^[1-9]\d*$/.test(text) ? undefined : '1, 2, 3, …';
  if (key === 'model') {
    const known = [...MODELS, ...models];
    const alias = text.toLowerCase().replace(/\[\w+\]$/, '');
    const isKnown = alias.includes('claude-') || known.some((model) => model.toLowerCase() === alias);
    return isKnown ? undefined : (nearest(text, known) ?? `${known.join(', ')}, claude-…`);
  }
  const choices = CHOICES.get(key);
  if (!choices || choices.includes(text) || (key === 'effort' && /^\d+$/.test(text))) return undefined;
  return nearest(text, choices) ?? choices.join(', ');
}

function keyMeantBy(key: string): string | undefined {
  const alike = KEYS.filter((known) => known[0] === key[0]?.toLowerCase());
  return key === 'timeout' ? 'maxTurns' : nearest(key, alike);
}

/** A slip for a known key is a finding of its own. The keys that a team keeps for itself are one. */
function* keyFaults({ settings }: AgentFile, keys: readonly string[]): Iterable<FrontMatterProblem> {
  const own = new Map<string, AgentSetting>();
  for (const [key, setting] of settings) {
    if (keys.includes(key) || toolKeyMeant(key)) continue;
    const meant = keyMeantBy(key);
    if (!meant) own.set(key, setting);
    // Beside the key that it resembles, as `mode` beside `model`, it is meant as another.
    else if (settings.has(meant)) yield { message: 'ownKeys', span: setting.key, identity: key, data: { keys: key } };
    else yield { message: 'unknownKey', span: setting.key, identity: key, data: { key, meant } };
  }
  const [first] = own.values();
  if (first) yield { message: 'ownKeys', span: first.key, data: { keys: [...own.keys()] } };
}

function* faultsOf(agent: AgentFile, keys: readonly string[], models: readonly string[]): Iterable<FrontMatterProblem> {
  const { fault, cut, inPlugin, settings } = agent;
  const effect = inPlugin ? EVERY_TOOL : NOT_LOADED;
  if (cut && (fault || (!agent.name && cut.lost.some((key) => key === 'name' || key === 'description')))) {
    yield { message: 'cutFatally', span: cut.span, data: { effect } };
  } else if (fault) {
    const data = { effect, detail: fault.detail, limit: LIMITS.yamlLength };
    yield { message: fault.cause, span: fault.span, data };
  } else {
    const lost = cut?.lost.length ? cut.lost : { en: 'what follows', zh: '其后的内容' };
    // A lost tool list is agent/tools' finding.
    if (cut && !cut.lost.some((key) => KEYS.includes(key) && toolKeyMeant(key)))
      yield { message: 'cut', span: cut.span, data: { lost } };
    yield* identityFaults(agent);
    for (const { quirk, key, span } of agent.quirks) {
      const isOnlyLabel = quirk === 'repeated' && (key === 'color' || !KEYS.includes(key));
      yield { message: isOnlyLabel ? 'repeatedLabel' : quirk, span, identity: key, data: { key } };
    }
    yield* keyFaults(agent, keys);
    for (const [key, setting] of settings) {
      if (inPlugin && KEYS_IGNORED_IN_PLUGINS.includes(key)) {
        yield { message: 'notInPlugin', span: setting.key, identity: key, data: { key } };
        continue;
      }
      const expected = setting.value === null ? undefined : expectedOf(key, setting, models);
      const written = typeof setting.value === 'object' ? '[…]' : JSON.stringify(setting.value).slice(0, 60);
      if (expected) yield { message: 'value', span: setting.span, identity: key, data: { key, written, expected } };
    }
  }
}

export default defineRule({
  name: 'agent/front-matter',
  summary: { en: 'An agent does not load, or not as it is written', zh: 'agent 无法加载，或与所写的不一致' },
  severity: 'error',
  needs: agentFiles,
  options: { keys: [] as readonly string[], models: [] as readonly string[] },
  messages,
  *check({ workspace }, { keys, models }) {
    for (const agent of workspace.facts.get(agentFiles) ?? [])
      for (const fault of faultsOf(agent, [...KEYS, ...keys], models)) yield { ...fault, id: agent.name };
  },
});
