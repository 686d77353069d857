import { Lines } from '../../model/lines.js';
import { commentsAndStrings } from '../syntax/comments.js';

export interface CodeLine {
  line: number;
  start: number;
  /** The whole line. */
  written: string;
  /** With blanks for its comments, and none at its end. */
  code: string;
  comment: string;
  /** -1 for a blank line. */
  indent: number;
  /** It starts inside a string, so its indent says nothing. */
  inString: boolean;
  /** It starts inside a comment. */
  inComment: boolean;
}

/** Each line of a file, with its code and its comments told apart. */
export function* codeLines(path: string, text: string): Iterable<CodeLine> {
  const lines = new Lines(text);
  const ranges = commentsAndStrings(path, text)[Symbol.iterator]();
  let range = ranges.next().value;
  for (let line = 1; line <= lines.count; line++) {
    const { start, end } = lines.rangeOf(line);
    const isInside = range !== undefined && range.start < start && range.end > start;
    const [inString, inComment] = [isInside && !range.isComment, isInside && range.isComment];
    let [code, comment] = ['', ''];
    for (; range && range.start < end; range = ranges.next().value) {
      if (range.isComment) {
        const [from, to] = [Math.max(range.start, start), Math.max(Math.min(range.end, end), start)];
        code += text.slice(start + code.length, from) + ' '.repeat(to - from);
        comment += text.slice(from, to);
      }
      if (range.end > end) break;
    }
    const written = text.slice(start, end);
    code = (code + written.slice(code.length)).trimEnd();
    yield { line, start, written, code, comment, indent: written.search(/\S/), inString, inComment };
  }
}
