import type { Graph } from '../model/graph.js';
import { absolutePath } from '../model/paths.js';
import type { Finding } from '../model/result.js';
import type { Edit } from '../model/span.js';
import { compatible } from './changes.js';

/** The safe fixes that can be applied at once: one group of edits for each finding that they mend. */
export function fixesOf(findings: readonly Finding[], graphs: readonly Graph[], cwd: string): (readonly Edit[])[] {
  const files = new Map(graphs.flatMap((graph) => [...graph.files]));
  const groups = findings.map(({ fix = [] }) =>
    fix.flatMap(({ line, column, endLine, endColumn, replacement, file }): Edit[] => {
      const source = files.get(absolutePath(cwd, file));
      if (!source) return [];
      const start = source.lines.offsetAt({ line, column });
      const end = source.lines.offsetAt({ line: endLine, column: endColumn });
      return [{ file: source.path, start, end, replacement }];
    }),
  );
  return compatible(groups.filter((group) => group.length > 0));
}
