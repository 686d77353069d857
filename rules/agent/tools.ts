import { type AgentFile, agentFiles, type ToolName, toolKeyMeant } from '../../src/dialects/claude-agents/facts.js';
import { nearest } from '../../src/model/nearest.js';
import { defineRule, type Problem } from '../../src/model/rule.js';
import { REMOVED_TOOLS, TOOLS } from './known.js';

const messages = {
  mapping: {
    en: [
      'the agent starts with no tools: tools is a mapping, and must be a list',
      'list what is allowed under tools, and what is denied under disallowedTools',
    ],
    zh: ['该 agent 启动时没有任何工具：tools 写成了映射，应为列表', '允许的工具写在 tools，禁止的写在 disallowedTools'],
  },
  empty: {
    en: [
      'the agent starts with no tools: tools is empty',
      'list the tools that it needs, or remove the key to give it every tool',
    ],
    zh: ['该 agent 启动时没有任何工具：tools 是空的', '请列出所需的工具，或删除此键以授予全部工具'],
  },
  allDenied: {
    en: [
      'the agent starts with no tools: disallowedTools takes away all that tools gives',
      'a denial wins, so list each tool on one side only',
    ],
    zh: ['该 agent 启动时没有任何工具：tools 中的工具全被 disallowedTools 禁止', '禁止优先，每个工具请只写在一边'],
  },
  noneResolves: {
    en: ['the agent cannot start: no tools are named {names}', '{remedy}'],
    zh: ['该 agent 无法启动：没有名为 {names} 的工具', '{remedy}'],
  },
  everyTool: {
    en: ['the agent gets every tool: Claude Code ignores {key}', 'rename it to {meant}'],
    zh: ['该 agent 会获得全部工具：Claude Code 会忽略 {key}', '请改名为 {meant}'],
  },
  notDenied: {
    en: ['the agent keeps {names}: Claude Code ignores {key}', 'rename it to {meant}'],
    zh: ['该 agent 仍可使用 {names}：Claude Code 会忽略 {key}', '请改名为 {meant}'],
  },
  ignored: {
    severity: 'warning',
    en: ['Claude Code ignores {key}', 'list these under {meant}, or remove the key'],
    zh: ['Claude Code 会忽略 {key}', '请把它们写在 {meant} 中，或删除此键'],
  },
  lost: {
    en: [
      'the agent gets {effect}: its front matter ends at this ---, before {key}',
      'write a dash or a comma in place of ---',
    ],
    zh: ['该 agent 会获得{effect}：front matter 在这个 --- 处结束，{key} 丢失', '请把 --- 改为破折号或逗号'],
  },
  unknown: {
    severity: 'warning',
    en: ['{key} names {names}, which no known tool is called', '{remedy}'],
    zh: ['{key} 中的 {names} 不是已知的工具', '{remedy}'],
  },
  removed: {
    severity: 'note',
    en: [
      'tools names {names}, which Claude Code no longer has',
      'take it out; Glob, Edit, Read and Bash do that work now',
    ],
    zh: ['tools 中的 {names} 已从 Claude Code 中移除', '请删除；这些功能现由 Glob、Edit、Read 和 Bash 提供'],
  },
  wholeTool: {
    severity: 'warning',
    en: [
      'denying {written} takes {name} away entirely',
      'to deny only that, put it under permissions.deny in settings.json',
    ],
    zh: ['禁止 {written} 会移除整个 {name}', '若只想禁止这一项，请写在 settings.json 的 permissions.deny 中'],
  },
  reviewer: {
    severity: 'note',
    en: ['the reviewer is granted {names}, so it can change what it reviews', 'take {names} out of tools'],
    zh: ['审查 agent 被授予了 {names}，可以修改它所审查的内容', '请从 tools 中删除 {names}'],
  },
} as const;

type ToolsProblem = Problem<keyof typeof messages>;

const REVIEWER = /(?:^|[-_ ])(?:reviewer(?:$|[-_ ])|(?:review|critic)$)/i;
/** Words that people write in the hope of every tool. */
const WISH_FOR_ALL = /^(?:all|any|everything|inherit(?:ed)?|default)$/i;
const ALL = { en: 'every tool', zh: '全部工具' };

const namesOf = (tools: readonly ToolName[]): string[] => [...new Set(tools.map(({ name }) => name))];
const canonical = (name: string): string => (name === 'Task' ? 'Agent' : name);

function remedyFor(unknown: readonly ToolName[], known: readonly string[]): { en: string; zh: string } {
  if (unknown.some(({ name }) => WISH_FOR_ALL.test(name)))
    return { en: 'for every tool, write "*" or remove the key', zh: '若要全部工具，请写 "*" 或删除此键' };
  if (unknown.some(({ name }) => /[，、；;]/.test(name)))
    return { en: 'separate the names with a plain comma (,)', zh: '请用半角逗号（,）分隔名称' };
  const meant = [...new Set(namesOf(unknown.slice(0, 10)).flatMap((name) => nearest(name, known) ?? []))];
  if (meant.length > 0)
    return {
      en: `names are case-sensitive; did you mean ${meant.join(', ')}?`,
      zh: `名称区分大小写；是否想写 ${meant.join('、')}？`,
    };
  return {
    en: 'use names such as Read, Bash or mcp__server__tool; list a new tool in this rule\'s "tools" option',
    zh: '请使用 Read、Bash 或 mcp__server__tool 这样的名称；新工具可加入本规则的 tools 选项',
  };
}

/** Only a name that is shaped as built-in ones are, and is no old or miscased one, could be a tool newer than this list. */
function mayBeNew({ name }: ToolName): boolean {
  const isOld = [...TOOLS, ...REMOVED_TOOLS].some((tool) => tool.toLowerCase() === name.toLowerCase());
  return /^[A-Z][A-Za-z0-9]+$/.test(name) && !isOld && !WISH_FOR_ALL.test(name);
}

function* keyFaults({ settings, toolLists, cut }: AgentFile): Iterable<ToolsProblem> {
  const granted = toolLists.get('tools');
  const denied = new Set(namesOf(toolLists.get('disallowedTools') ?? []));
  const lost = ['tools', 'disallowedTools'].find((key) => cut?.lost.includes(key) && !settings.has(key));
  if (cut && lost) {
    const effect = granted ? { en: 'what it was denied', zh: '本应禁止的工具' } : ALL;
    yield { message: 'lost', span: cut.span, data: { key: lost, effect } };
  }
  const given = granted && new Set(namesOf(granted));
  for (const [key, { key: span }] of settings) {
    const meant = toolKeyMeant(key);
    if (!meant || meant === key) continue;
    const listed = namesOf(toolLists.get(key) ?? []);
    const names = listed.filter((name) => !denied.has(name) && (!given || given.has(name) || given.has('*')));
    const fault = { span, identity: key, data: { key, meant, names } };
    if (listed.length === 0 || listed.includes('*')) yield { ...fault, message: 'ignored' };
    else if (!granted && (denied.size === 0 || meant === 'tools')) yield { ...fault, message: 'everyTool' };
    else yield { ...fault, message: meant === 'disallowedTools' && names.length > 0 ? 'notDenied' : 'ignored' };
  }
}

function* listFaults(agent: AgentFile, known: readonly string[]): Iterable<ToolsProblem> {
  const resolves = ({ name }: ToolName): boolean => name === '*' || name.startsWith('mcp__') || known.includes(name);
  const isRemoved = ({ name }: ToolName): boolean => REMOVED_TOOLS.includes(name);
  const about = (message: ToolsProblem['message'], key: string, tools: readonly ToolName[]): ToolsProblem[] =>
    tools[0]
      ? [
          {
            message,
            span: tools[0].span,
            identity: key,
            data: { key, names: namesOf(tools), remedy: remedyFor(tools, known) },
          },
        ]
      : [];

  const denied = agent.toolLists.get('disallowedTools') ?? [];
  yield* about(
    'unknown',
    'disallowedTools',
    denied.filter((tool) => !resolves(tool) && !isRemoved(tool)),
  );
  const partial = denied.find((tool) => tool.written !== tool.name && resolves(tool));
  if (partial)
    yield { message: 'wholeTool', span: partial.span, data: { written: partial.written, name: partial.name } };

  const setting = agent.settings.get('tools');
  const granted = agent.toolLists.get('tools') ?? [];
  if (!setting) return;
  if (granted.length === 0) {
    const isMapping = [setting.value].flat().some((value) => typeof value === 'object' && value !== null);
    yield { message: isMapping ? 'mapping' : 'empty', span: setting.key, fix: agent.toolsFix };
    return;
  }
  const unresolved = granted.filter((tool) => !resolves(tool));
  if (unresolved.length === granted.length && !unresolved.some(mayBeNew)) {
    yield* about('noneResolves', 'tools', unresolved);
    return;
  }
  yield* about(
    'unknown',
    'tools',
    unresolved.filter((tool) => !isRemoved(tool)),
  );
  yield* about('removed', 'tools', unresolved.filter(isRemoved));
  const taken = new Set(denied.map(({ name }) => canonical(name)));
  const left = granted.filter(({ name }) => !taken.has(canonical(name)));
  if (left.length === 0) yield { message: 'allDenied', span: setting.key };
  if (REVIEWER.test(agent.name ?? ''))
    yield* about(
      'reviewer',
      'tools',
      left.filter(({ name }) => name === 'Write' || name === 'Edit'),
    );
}

/** A prompt that forbids every tool shows that an empty list is meant. */
const FORBIDS_TOOLS =
  /\b(?:(?:not|n't|never) (?:use|call) (?:any )?tools?(?= *(?:[.(,;!*]|$))|(?:use|have|need) no tools)|(?:不要|不得|禁止|不)(?:使用|调用)任何工具/im;

export default defineRule({
  name: 'agent/tools',
  summary: { en: 'An agent silently gets no tools, or every tool', zh: 'agent 悄悄地没有任何工具，或获得了全部工具' },
  severity: 'error',
  needs: agentFiles,
  options: { tools: [] as readonly string[] },
  messages,
  *check({ workspace, files }, { tools }) {
    // What an agent that does not load would get is beside the point.
    for (const agent of workspace.facts.get(agentFiles)?.filter(({ name }) => name) ?? []) {
      for (const fault of [...keyFaults(agent), ...listFaults(agent, [...TOOLS, ...tools])]) {
        const isMeant = fault.message === 'empty' && FORBIDS_TOOLS.test(files.get(fault.span.file)?.text ?? '');
        yield { ...fault, id: agent.name, ...(isMeant && { severity: 'note' }) };
      }
    }
  },
});
