import type { Graph } from '../model/graph.js';
import type { Role } from '../model/workspace.js';

/** The paths of the files that could not be read, in a workspace whose format has items of one of these roles. */
export function unreadFilesOf({ workspace, files }: Graph, roles: readonly Role[]): string[] {
  if (!workspace.kinds.some(({ role }) => roles.includes(role))) return [];
  return [...files.values()].flatMap(({ path, problem }) => (problem ? path : []));
}
