import { walk } from '../../files/walk.js';
import type { Reader } from '../../model/dialect.js';
import type { FileTree } from '../../model/file-tree.js';
import { ancestorsOf, baseName, joinPath, parentOf } from '../../model/paths.js';

export const PROJECT_AGENTS = '.claude/agents';

export function isInPlugin(root: string): boolean {
  return !root.endsWith(`/${PROJECT_AGENTS}`);
}

/** `.claude/agents`, or `agents` beside a plugin's `.claude-plugin`. */
export function isAgentsFolder(folder: string, tree: FileTree): boolean {
  if (baseName(folder) !== 'agents') return false;
  return !isInPlugin(folder) || tree.kindOf(joinPath(parentOf(folder), '.claude-plugin')) === 'folder';
}

export function rootOf(file: string, tree: FileTree): string | undefined {
  if (!file.includes('/agents/') || !file.endsWith('.md')) return undefined;
  return ancestorsOf(parentOf(file)).find((folder) => isAgentsFolder(folder, tree));
}

/** Claude Code loads an agent whether or not git ignores its file. */
export function agentPaths(root: string, { tree, settings }: Reader): string[] {
  const { isIgnored } = settings.config;
  const skip = isIgnored(root) ? undefined : isIgnored;
  return walk(tree, root, { gitignore: false, skip, wanted: (path) => rootOf(path, tree) === root });
}
