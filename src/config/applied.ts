// Which layer gives each value of a configuration.
import type { AppliedValue } from '../model/settings.js';
import type { KeyPath } from '../yaml/parse.js';
import { ARROW } from './custom-dialects.js';
import { type Layer, labelOf } from './layers.js';
import { listOf } from './one-or-more.js';

export function appliedValues(layers: readonly Layer[]): AppliedValue[] {
  const applied = new Map<string, AppliedValue>();
  for (const layer of layers) {
    const { written } = layer;
    /** It replaces an earlier value with the same `identity`. */
    const give = (key: string, value: unknown, at: KeyPath, identity: string = key): void => {
      applied.set(identity, { key, value, from: labelOf(layer, at) });
    };
    for (const key of ['lang', 'grade', 'sourceRoots'] as const) if (written[key]) give(key, written[key], [key]);
    for (const key of ['ignore', 'plugins'] as const)
      for (const [index, value] of listOf(written[key]).entries())
        give(key, value, [key, index], `${key} ${layer.path} ${value}`);
    for (const [name, setting] of Object.entries(written.rules ?? {})) {
      const [severity, options = {}] = Array.isArray(setting) ? setting : [setting];
      give(`rules.${name}`, severity, ['rules', name]);
      for (const [key, value] of Object.entries(options)) give(`rules.${name}.${key}`, value, ['rules', name, 1, key]);
    }
    for (const [scope, byLink] of Object.entries(written.thresholds ?? {}))
      for (const [link, value] of Object.entries(byLink))
        give(`thresholds.${scope}.${link.replace(ARROW, '->')}`, value, ['thresholds', scope, link]);
    for (const [agent, value] of Object.entries(written.agentTemplates ?? {}))
      give(`agentTemplates.${agent}`, value, ['agentTemplates', agent]);
    for (const key of ['dialects', 'houseRules'] as const)
      for (const [index, { name, ...value }] of (written[key] ?? []).entries())
        give(`${key}.${name}`, value, [key, index]);
  }
  return [...applied.values()];
}
