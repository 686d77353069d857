// The protocol counts lines and UTF-16 columns from 0, and names files by URI.
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Location, Position, Range, TextEdit } from 'vscode-languageserver';
import { placeOf } from '../graph/places.js';
import { groupBy } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import { absolutePath } from '../model/paths.js';
import type { Place } from '../model/result.js';
import type { Edit, Span } from '../model/span.js';

/** Editors escape URIs differently, so a file that the editor has named is given back under that URI. */
export class Uris {
  private readonly known = new Map<string, string>();

  /** Undefined for a buffer that is no local file. */
  pathOf(uri: string): string | undefined {
    try {
      const path = absolutePath('/', fileURLToPath(uri));
      this.known.set(path, uri);
      return path;
    } catch {
      return undefined;
    }
  }

  of(path: string): string {
    return this.known.get(path) ?? pathToFileURL(path).href;
  }

  locationOf(graph: Graph, span: Span): Location {
    return { uri: this.of(span.file), range: rangeOf(graph, span) };
  }

  /** The edits of each file, by its URI. */
  editsOf(graph: Graph, edits: readonly Edit[]): Record<string, TextEdit[]> {
    const entries = [...groupBy(edits, ({ file }) => this.of(file))].map(([uri, own]) => [
      uri,
      own.map((edit) => ({ range: rangeOf(graph, edit), newText: edit.replacement })),
    ]);
    return Object.fromEntries(entries);
  }
}

export function rangeOfPlace({ line, column, endLine, endColumn }: Place): Range {
  return { start: { line: line - 1, character: column - 1 }, end: { line: endLine - 1, character: endColumn - 1 } };
}

export function rangeOf(graph: Graph, span: Span): Range {
  return rangeOfPlace(placeOf(graph, span, graph.workspace.root));
}

export function offsetOf(graph: Graph, path: string, { line, character }: Position): number {
  return graph.files.get(path)?.lines.offsetAt({ line: line + 1, column: character + 1 }) ?? 0;
}
