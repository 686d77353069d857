import { rules } from '../../rules/index.generated.js';
import { CONFIG_NAMES, configIn, defaultConfig } from '../config/find.js';
import { loadConfig } from '../config/load.js';
import { dialectsOf } from '../dialects/index.js';
import { resolvePackage } from '../host/packages.js';
import { cached, groupBy } from '../model/collections.js';
import type { FileTree } from '../model/file-tree.js';
import type { Graph } from '../model/graph.js';
import type { Language } from '../model/language.js';
import { isWithin, parentOf } from '../model/paths.js';
import { type Project, projectOf, type Scope } from '../model/project.js';
import type { Config } from '../model/settings.js';

export interface ScopeRequest {
  tree: FileTree;
  disk: FileTree;
  cwd: string;
  /** The folder that holds every path of the run. */
  start: string;
  /** Where the schemes of outer configurations stop being looked for. */
  repository?: string;
  /** The one configuration for everything, from `--config`. */
  configPath?: string;
  lang?: Language;
  dialect?: string;
}

/** Gives the scope of each folder: that of the nearest configuration at or above it. */
export function scopeFinder(request: ScopeRequest): (folder: string) => Scope {
  const { tree, disk, cwd, start, repository, configPath } = request;
  const load = (path: string): Config => loadConfig(path, { tree, disk, cwd, resolvePackage }, { rules, dialectsOf });
  const scopeFor = (config: Config, outer?: Scope): Scope => {
    const own = dialectsOf(config);
    // An outer scheme's patterns may reach in here, and a nearer configuration must not make those files go unread.
    const inherited = outer?.dialects.filter(({ name }) => !own.some((dialect) => dialect.name === name)) ?? [];
    return {
      config,
      lang: request.lang ?? config.lang,
      dialects: [...own, ...inherited].filter(({ name }) => name === (request.dialect ?? name)),
      describedBy: new Map(outer ? inherited.map(({ name }) => [name, outer.describedBy.get(name) ?? outer]) : []),
    };
  };
  if (configPath !== undefined) {
    const only = scopeFor(load(configPath));
    return () => only;
  }

  // A search lists the folders under `start` anyway, which spares asking the disk about each name.
  const mayHoldConfig = (folder: string): boolean =>
    folder === start ||
    !isWithin(start, folder) ||
    tree.entries(folder).some(({ name }) => CONFIG_NAMES.includes(name));
  const scopes = new Map<string, Scope>();
  const scopeOf = (folder: string): Scope =>
    cached(scopes, folder, () => {
      const path = mayHoldConfig(folder) ? configIn(tree, folder) : undefined;
      const above = parentOf(folder);
      const isTop = above === folder;
      if (path === undefined) return isTop ? scopeFor(defaultConfig(cwd)) : scopeOf(above);
      return scopeFor(load(path), isTop || folder === repository ? undefined : scopeOf(above));
    });
  return scopeOf;
}

/** The workspaces under each configuration, with the project as they see it. */
export function groupedByScope(project: Project, graphs: readonly Graph[]): [Project, Graph[]][] {
  const groups = groupBy(graphs, ({ workspace }) => projectOf(project, workspace).settings.config);
  return [...groups.values()].map((group) => [projectOf(project, (group[0] as Graph).workspace), group]);
}
