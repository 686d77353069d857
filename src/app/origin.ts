import { repositoryRootOf } from '../files/repository.js';
import { gitHead } from '../host/git-head.js';
import type { Graph } from '../model/graph.js';
import { absolutePath, isWithin } from '../model/paths.js';
import { type Project, projectOf } from '../model/project.js';
import { codeTags, evidence } from '../source/evidence/facts.js';
import type { ReportOrigin } from '../views/origin.js';
import { VERSION } from './version.js';

/** Its documents, and the tests and code that name its items. A results file is never in a commit. */
function filesBehind({ files, items, workspace: { facts } }: Graph): string[] {
  const places = items.flatMap((item) => [
    ...(facts.get(evidence)?.testsOf(item) ?? []).filter(({ line }) => line !== undefined),
    ...(facts.get(codeTags)?.placesOf(item) ?? []),
  ]);
  return [...new Set([...files.keys(), ...places.map(({ file }) => file)])];
}

/** A tree is clean when the commit alone would give the same report, so the report's own file does not count. */
export function originOf(project: Project, graphs: readonly Graph[], output?: string): ReportOrigin {
  const { disk, root, cwd } = project;
  const isRepository = repositoryRootOf(disk, root) === root;
  const head = isRepository && graphs.some(({ workspace }) => isWithin(root, workspace.root)) && gitHead(root);
  if (!head) return { version: VERSION };
  const { hash, date, changed, isUntracked } = head;
  const own = output && absolutePath(cwd, output);
  // An installed package's configuration is as fixed as the lock file that names it.
  const configurations = graphs
    .flatMap(({ workspace }) => projectOf(project, workspace).settings.config.files)
    .filter((path) => !path.includes('/node_modules/'));
  const isUncommitted = (path: string): boolean => !isWithin(root, path) || isUntracked(path);
  const behind = [...graphs.flatMap(filesBehind), ...configurations];
  const isClean = changed.every((path) => path === own) && !behind.some(isUncommitted);
  return { version: VERSION, commit: { hash, date, isClean } };
}
