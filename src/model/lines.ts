import { countWhile } from './collections.js';
import type { Range } from './span.js';

/** Both start at 1; columns count UTF-16 units. */
export interface Position {
  line: number;
  column: number;
}

/** Converts between offsets and positions, for LF, CRLF and CR alike. */
export class Lines {
  private readonly starts: number[] = [0];

  constructor(private readonly text: string) {
    const lineEnd = /\r\n?|\n/g;
    while (lineEnd.test(text)) this.starts.push(lineEnd.lastIndex);
  }

  get count(): number {
    return this.starts.length;
  }

  lineAt(offset: number): number {
    return countWhile(this.starts, (start) => start <= offset);
  }

  positionAt(offset: number): Position {
    const line = this.lineAt(offset);
    return { line, column: offset - (this.starts[line - 1] ?? 0) + 1 };
  }

  offsetAt({ line, column }: Position): number {
    const { start, end } = this.rangeOf(line);
    return Math.min(start + column - 1, end);
  }

  /** The line without its line end. */
  rangeOf(line: number): Range {
    const start = this.starts[line - 1] ?? this.text.length;
    let end = this.starts[line] ?? this.text.length;
    while (end > start && (this.text[end - 1] === '\n' || this.text[end - 1] === '\r')) end--;
    return { start, end };
  }

  textOf(line: number): string {
    const { start, end } = this.rangeOf(line);
    return this.text.slice(start, end);
  }
}
