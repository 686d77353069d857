import type { Graph } from '../model/graph.js';
import { relativePath } from '../model/paths.js';
import type { WorkspaceSummary } from '../model/result.js';
import { testFiguresOf } from './test-figures.js';

export function summaryOf(graph: Graph, cwd: string): WorkspaceSummary {
  const { root, dialect, grade, phase, kinds, handoffs } = graph.workspace;
  const counts = kinds.map(({ name }) => [name, graph.ofKind(name).length] as const).filter(([, count]) => count > 0);
  const tests = testFiguresOf(graph);
  return {
    root: relativePath(cwd, root),
    dialect,
    grade: grade?.value ?? null,
    gradeSource: grade?.source ?? null,
    phase: phase?.value ?? null,
    phaseSource: phase?.source ?? null,
    counts: Object.fromEntries(counts),
    coverage: graph.coverage
      .filter(({ total }) => total > 0)
      .map(({ expectation: { from, to, threshold }, total, missing }) => ({
        from,
        to,
        covered: total - missing.length,
        total,
        threshold: threshold ?? null,
        missing: missing.map(({ id }) => id),
      })),
    files: graph.files.size,
    handoffs: handoffs.filter(({ headless }) => !headless).length,
    ...(tests && { tests }),
  };
}
