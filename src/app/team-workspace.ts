import { TEAM_FOLDER } from '../dialects/agent-teams/files.js';
import { agentTeams } from '../dialects/agent-teams/index.js';
import { loadGraph } from '../engine/load.js';
import type { Graph } from '../model/graph.js';
import { absolutePath, baseName, joinPath } from '../model/paths.js';
import type { Project } from '../model/project.js';

/** The `.team/` of a project's folder. A path to `.team/` itself will do. */
export function teamFolderOf(cwd: string, path: string): string {
  const folder = absolutePath(cwd, path);
  return baseName(folder) === TEAM_FOLDER ? folder : joinPath(folder, TEAM_FOLDER);
}

/** The Agent Teams workspace whose root is exactly this folder. */
export function loadTeamGraph(project: Project, root: string): Graph | undefined {
  const isWorkspace = agentTeams.rootOf(joinPath(root, 'spec.md'), project.tree) === root;
  return isWorkspace ? loadGraph(project, { dialect: agentTeams, root, named: true }) : undefined;
}
