import { subtreeMatcher } from '../files/globs.js';
import type { CustomDialectSpec } from '../model/custom-dialect.js';
import type { Dialect } from '../model/dialect.js';
import { absolutePath, parentOf } from '../model/paths.js';
import type { Rule } from '../model/rule.js';
import type { Config } from '../model/settings.js';
import { GRADES, PROOFS } from '../model/workspace.js';
import { appliedValues } from './applied.js';
import type { ConfigFile } from './config-file.js';
import { ARROW, readCustomDialects } from './custom-dialects.js';
import { defaultConfig } from './find.js';
import { readHouseRules } from './house-rules.js';
import { type ConfigSource, type Layer, originOf, readLayers } from './layers.js';
import { entryPath, listOf } from './one-or-more.js';
import { readRuleSettings } from './rule-settings.js';
import type { WrittenConfig } from './written.js';

/** The names that a configuration may use. */
export interface Catalogue {
  rules: readonly Rule[];
  /** The built-in dialects and those that the configuration describes. */
  dialectsOf(config: Config): readonly Dialect[];
}

function readThresholds(
  file: ConfigFile,
  written: WrittenConfig['thresholds'],
  dialects: readonly Dialect[],
): Config['thresholds'] {
  const scopes = [...GRADES, ...dialects.map(({ name }) => name)];
  const entries = Object.entries(written ?? {}).map(([scope, byLink]) => {
    if (!scopes.includes(scope)) file.refuseUnknownKey(['thresholds', scope], 'grade or dialect', scopes);
    const named = dialects.filter(({ name }) => name === scope);
    const own = (named.length > 0 ? named : dialects).flatMap((dialect) => dialect.measures ?? []);
    const measures = [
      ...new Set([...own, ...own.flatMap((link) => PROOFS.map((to) => link.replace(/->.*/, `->${to}`)))]),
    ];
    const links = Object.entries(byLink).map(([key, threshold]) => {
      const link = key.replace(ARROW, '->');
      if (!measures.includes(link)) file.refuseUnknownKey(['thresholds', scope, key], 'link', measures);
      return [link, threshold];
    });
    return [scope, Object.fromEntries(links)];
  });
  return Object.fromEntries(entries);
}

/** As a glob, `!docs` matches all else, and would hide the whole project. */
function readIgnore(file: ConfigFile, patterns: string[]): string[] {
  const negated = patterns.findIndex((pattern) => pattern.startsWith('!'));
  if (negated >= 0)
    file.refuse(['ignore', negated], {
      en: 'a pattern cannot start with "!"; list only what is to be left out',
      zh: '模式不能以 "!" 开头；只列出要排除的路径',
    });
  return patterns;
}

function checkAgentTemplates({ file, written: { agentTemplates } }: Layer, dialects: readonly Dialect[]): void {
  const names = dialects.flatMap((dialect) => dialect.templates ?? []).map(({ name }) => name);
  for (const [agent, written] of Object.entries(agentTemplates ?? {})) {
    const unknown = [written].flat().find((template) => !names.includes(template));
    if (unknown !== undefined) file.refuseName(['agentTemplates', agent], 'template', unknown, names);
  }
}

/** A scheme replaces one of the same name in an earlier layer. Its paths start from `path`, wherever it is written. */
function readSchemes(layers: readonly Layer[], path: string, catalogue: Catalogue): readonly CustomDialectSpec[] {
  return layers.reduce((earlier: readonly CustomDialectSpec[], { file, written }) => {
    const own = written.dialects ?? [];
    const kept = earlier.filter(({ name }) => !own.some((dialect) => dialect.name === name));
    const taken = catalogue.dialectsOf({ ...defaultConfig(parentOf(path)), dialects: kept });
    return [...kept, ...readCustomDialects(file, path, own, taken)];
  }, []);
}

function readPlugins(layer: Layer): Config['plugins'] {
  const { plugins } = layer.written;
  return listOf(plugins).map((name, index) => ({
    name: name.replaceAll('\\', '/'),
    origin: originOf(layer, entryPath(['plugins'], plugins, index)),
  }));
}

function mergedThresholds(layers: readonly Layer[], dialects: readonly Dialect[]): Config['thresholds'] {
  const merged: Record<string, Record<string, number>> = {};
  for (const { file, written } of layers)
    for (const [scope, byLink] of Object.entries(readThresholds(file, written.thresholds, dialects)))
      merged[scope] = { ...merged[scope], ...byLink };
  return merged;
}

export function loadConfig(path: string, source: ConfigSource, catalogue: Catalogue): Config {
  const layers = readLayers(path, source);
  const defaults = defaultConfig(parentOf(path));
  const { folder } = defaults;
  const last = <Key extends keyof WrittenConfig>(key: Key): WrittenConfig[Key] | undefined =>
    layers.findLast(({ written }) => written[key])?.written[key];
  const ignored = layers.flatMap(({ file, written }) => readIgnore(file, written.ignore ?? []));
  const houseRules = readHouseRules(layers);
  const plugins = layers.flatMap(readPlugins);
  const config: Config = {
    ...defaults,
    lang: last('lang') ?? defaults.lang,
    grade: last('grade'),
    isIgnored: subtreeMatcher(folder, ignored),
    sourceRoots: (last('sourceRoots') ?? []).map((root) => absolutePath(folder, root.replaceAll('\\', '/'))),
    rules: readRuleSettings(layers, [...catalogue.rules, ...houseRules], plugins.length > 0),
    dialects: readSchemes(layers, path, catalogue),
    agentTemplates: Object.assign({}, ...layers.map(({ written }) => written.agentTemplates)),
    houseRules,
    plugins,
    files: layers.flatMap((layer) => (layer.kind === 'ready' ? [] : layer.path)),
    applied: () => appliedValues(layers),
  };
  const dialects = catalogue.dialectsOf(config);
  for (const layer of layers) checkAgentTemplates(layer, dialects);
  return { ...config, thresholds: mergedThresholds(layers, dialects) };
}
