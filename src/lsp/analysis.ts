import type { Run } from '../app/check.js';
import type { Location } from '../engine/discover.js';
import { loadGraph } from '../engine/load.js';
import type { Graph } from '../model/graph.js';
import type { Project } from '../model/project.js';
import type { Finding } from '../model/result.js';
import { carryOver } from './carry.js';
import { check } from './checks.js';
import type { Opened } from './files.js';
import { Proofs } from './proofs.js';
import type { Change, Reads } from './reads.js';

/** One workspace as it was last checked. */
export interface Analysis {
  project: Project;
  graph: Graph;
  findings: readonly Finding[];
  /** Those among them that the latest whole check made, and a keystroke's cannot. */
  carried: readonly Finding[];
  /** The files in which a keystroke matters. */
  documents: ReadonlySet<string>;
  /** The latest check that read the source too. */
  whole: { run: Run; reads: Reads; lacks: readonly string[] };
  proofs: Proofs;
}

/** An analysis that only changes to its own documents have outdated. */
export interface Earlier {
  analysis: Analysis;
  /** Until one is saved, the source is not read again. */
  isSaved: boolean;
}

export async function analyse(opened: Opened, location: Location, earlier?: Earlier): Promise<Analysis | undefined> {
  const { project, reads } = opened;
  // To open a file is not to ask for it: what `check` passes over, such as an archive, stays quiet.
  const load = (): Graph | undefined => loadGraph(project, { ...location, named: false });
  const typed = load();
  if (!typed) return undefined;
  const quick = (await check(opened, [typed], 'quick')).run.result.findings;
  const documents = new Set(reads.texts);
  const known = new Set(quick.map(({ fingerprint }) => fingerprint));
  const isSlow = ({ fingerprint }: Finding): boolean => !known.has(fingerprint);
  if (earlier && !earlier.isSaved) {
    const { analysis } = earlier;
    const carried = carryOver(analysis.carried, analysis.graph, typed, project.cwd).filter(isSlow);
    return { ...analysis, project, graph: typed, findings: [...quick, ...carried], carried, documents };
  }
  // A graph keeps what a check has worked out, so each check gets its own.
  const graph = load() ?? typed;
  const { run, lacks } = await check(opened, [graph], 'whole');
  const { findings } = run.result;
  const kept = earlier?.analysis.proofs;
  const proofs = kept?.knowsItemsOf(graph) ? kept : new Proofs(run, graph, reads);
  return {
    project,
    graph,
    findings,
    carried: findings.filter(isSlow),
    documents,
    whole: { run, reads, lacks },
    proofs,
  };
}

export function isOutdatedBy({ documents, whole, proofs }: Analysis, path: string, change: Change): boolean {
  return (
    documents.has(path) || (change !== 'typed' && [whole, proofs].some(({ reads }) => reads.dependOn(path, change)))
  );
}
