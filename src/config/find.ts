import { UsageError } from '../model/errors.js';
import type { FileTree } from '../model/file-tree.js';
import { ancestorsOf, joinPath } from '../model/paths.js';
import type { Config } from '../model/settings.js';

export const CONFIG_NAMES = ['tracelint.config.yaml', 'tracelint.config.yml', 'tracelint.config.json'];

/** The nearest configuration file at or above a path. */
export function findConfig(tree: FileTree, from: string): string | undefined {
  for (const folder of ancestorsOf(from)) {
    const found = CONFIG_NAMES.filter((name) => tree.kindOf(joinPath(folder, name)) === 'file');
    if (found.length > 1) throw new UsageError(`${folder} has both ${found.join(' and ')}; keep one`);
    if (found[0]) return joinPath(folder, found[0]);
  }
  return undefined;
}

export function defaultConfig(folder: string): Config {
  return {
    folder,
    lang: 'en',
    isIgnored: () => false,
    rules: {},
    thresholds: {},
    sourceRoots: [],
    dialects: [],
    agentTemplates: {},
  };
}
