import type { Graph } from '../model/graph.js';
import { relativePath } from '../model/paths.js';
import type { Place } from '../model/result.js';
import type { Span } from '../model/span.js';

const TOP = { line: 1, column: 1 };

/** A span as users see it: a path from `cwd`, with lines and columns. */
export function placeOf(graph: Graph, span: Span, cwd: string): Place {
  const lines = graph.files.get(span.file)?.lines;
  const { line, column } = lines?.positionAt(span.start) ?? TOP;
  const end = lines?.positionAt(span.end) ?? TOP;
  return { file: relativePath(cwd, span.file), line, column, endLine: end.line, endColumn: end.column };
}
