// The rules that configurations add. Only a run that has some loads this.

import { rules as builtIn } from '../../rules/index.generated.js';
import { importFrom } from '../host/packages.js';
import { houseRule } from '../house/house-rule.js';
import { pluginView } from '../house/plugin-rule.js';
import { type PluginLoader, pluginRules } from '../house/plugins.js';
import { viewOf } from '../house/workspace-view.js';
import type { Graph } from '../model/graph.js';
import type { Project } from '../model/project.js';
import type { Rule } from '../model/rule.js';
import type { Config } from '../model/settings.js';
import { checkNames, noteIdleRules } from './house-reach.js';
import { groupedByScope } from './scopes.js';
import { SHOWN_ONLY, surveySource } from './survey-source.js';

export interface TeamRequest {
  select?: (rule: Rule) => boolean;
  /** Also says which house rules choose nothing, for which it may read every workspace. */
  findsIdle: boolean;
  skipsPlugins?: boolean;
}

function loaderFor({ disk, settings }: Project): PluginLoader {
  if (!settings.allowPlugins)
    settings.config.plugins[0]?.origin.refuse([], {
      en: 'a plugin runs code, so it needs --allow-plugins (allowPlugins in the library or an editor); give that only if you trust it',
      zh: '插件会运行代码，因此需要 --allow-plugins（在库或编辑器中为 allowPlugins）；请只在信任它时使用',
    });
  return async ({ name, origin: { span } }) =>
    (await importFrom(name, disk.realPath?.(span.file) ?? span.file)).default;
}

export function houseRulesOf({ settings }: Project): Rule[] {
  return settings.config.houseRules.map(houseRule);
}

/** Loads the plugins of the project's own configuration, or refuses to. */
export function pluginRulesOf(project: Project): Promise<Rule[]> {
  return pluginRules(project.settings.config, loaderFor(project), builtIn);
}

/** Gives the workspaces the view that plugins' rules read. */
export async function showToPlugins(project: Project, graphs: readonly Graph[]): Promise<void> {
  await surveySource(project, graphs, SHOWN_ONLY);
  for (const graph of graphs) graph.workspace.facts.provide(pluginView, () => viewOf(graph, project.cwd));
}

/** Gives each configuration's rules, and sets on the workspaces what those need. */
export async function prepareTeamRules(
  project: Project,
  graphs: readonly Graph[],
  { select, findsIdle, skipsPlugins }: TeamRequest,
): Promise<Map<Config, Rule[]>> {
  const byConfig = new Map<Config, Rule[]>();
  for (const [own, group] of groupedByScope(project, graphs)) {
    const rules = [...houseRulesOf(own), ...(skipsPlugins ? [] : await pluginRulesOf(own))];
    checkNames(own, group);
    if (findsIdle) noteIdleRules(own, group);
    if (rules.some((rule) => rule.needs === pluginView && (select?.(rule) ?? true))) await showToPlugins(own, group);
    byConfig.set(own.settings.config, rules);
  }
  return byConfig;
}
