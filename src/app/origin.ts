import { repositoryRootOf } from '../files/repository.js';
import { gitHead } from '../host/git-head.js';
import type { Graph } from '../model/graph.js';
import { absolutePath } from '../model/paths.js';
import type { Project } from '../model/project.js';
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
export function originOf({ disk, root, cwd }: Project, graphs: readonly Graph[], output?: string): ReportOrigin {
  const head = repositoryRootOf(disk, root) === root ? gitHead(root) : undefined;
  if (!head) return { version: VERSION };
  const { hash, date, changed, isUntracked } = head;
  const own = output && absolutePath(cwd, output);
  const isClean = changed.every((path) => path === own) && !graphs.flatMap(filesBehind).some(isUntracked);
  return { version: VERSION, commit: { hash, date, isClean } };
}
