// Checks what a configuration's plugins export, and gives their rules.
import { takenName } from '../config/config-words.js';
import { isReservedFamily } from '../config/rule-settings.js';
import type { Plugin, PluginRule } from '../model/plugin.js';
import type { Rule } from '../model/rule.js';
import type { Config } from '../model/settings.js';
import type { Origin, PluginSpec } from '../model/team-rules.js';
import { isMapping } from '../yaml/parse.js';
import { causeOf, pluginRule } from './plugin-rule.js';

const SEVERITIES = ['note', 'warning', 'gate', 'error'];
/** What a suppression can name. */
const NAME = /^[\w@][\w.-]*$/;

export type PluginLoader = (plugin: PluginSpec) => Promise<unknown>;

function checkShape(exported: unknown, origin: Origin, builtIn: readonly Rule[]): asserts exported is Plugin {
  if (!isMapping(exported) || typeof exported.name !== 'string' || !isMapping(exported.rules))
    origin.refuse([], { en: 'its default export must be { name, rules }', zh: '它的默认导出必须是 { name, rules }' });
  const { name, rules } = exported;
  const odd = [name, ...Object.keys(rules)].find((each) => !NAME.test(each));
  if (odd !== undefined)
    origin.refuse([], {
      en: `"${odd}" is no name for a plugin or its rule; write letters, digits and hyphens`,
      zh: `"${odd}" 不能用作插件或规则的名称；请只用字母、数字和连字符`,
    });
  if (isReservedFamily(name, builtIn)) origin.refuse([], takenName(name));
  for (const [key, rule] of Object.entries(rules)) {
    if (!isMapping(rule) || typeof rule.check !== 'function')
      origin.refuse([], { en: `${name}/${key} has no function "check"`, zh: `${name}/${key} 没有 "check" 函数` });
    if (rule.severity !== undefined && !SEVERITIES.includes(rule.severity as string))
      origin.refuseName(
        [],
        { en: `severity of ${name}/${key}`, zh: `严重级别（${name}/${key}）` },
        String(rule.severity),
        SEVERITIES,
      );
  }
}

export async function pluginRules(config: Config, load: PluginLoader, builtIn: readonly Rule[]): Promise<Rule[]> {
  const plugins = new Map<string, Plugin>();
  const rules: Rule[] = [];
  for (const spec of config.plugins) {
    const origin: Origin = spec.origin;
    const plugin = await load(spec).catch((error) =>
      origin.refuse([], {
        en: `cannot load ${spec.name}: ${causeOf(error)}`,
        zh: `无法加载 ${spec.name}：${causeOf(error)}`,
      }),
    );
    checkShape(plugin, origin, builtIn);
    if (plugins.get(plugin.name) === plugin) continue;
    if (plugins.has(plugin.name))
      origin.refuse([], { en: `another plugin is called "${plugin.name}"`, zh: `已有名为 "${plugin.name}" 的插件` });
    plugins.set(plugin.name, plugin);
    for (const [key, rule] of Object.entries(plugin.rules)) {
      const name = `${plugin.name}/${key}`;
      rules.push(await pluginRule(name, rule as PluginRule, origin, config.rules[name]));
    }
  }
  const names = rules.map(({ name }) => name);
  for (const [name, { origin }] of Object.entries(config.rules))
    if (origin && !names.includes(name)) origin.refuseName([], 'rule', name, names);
  return rules;
}
