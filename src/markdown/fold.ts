// Every change here keeps each offset where it was.
import type { Range } from '../model/span.js';

// With no outer pipes, a table whose first column is headed `#` would start with a heading.
const NUMBER_COLUMN = /^#(?= +\|.*\n[ :]*-[-: ]*\|)/gm;

function foldPipes(text: string): string {
  if (!text.includes('｜')) return text;
  // Beside ASCII pipes, a full-width one is a way to write a pipe inside a cell.
  return text.replace(/[^\n]+/g, (line) => (line.includes('|') ? line : line.replaceAll('｜', '|')));
}

/** What block structure is read from: `\n` line ends, plain spaces, and ASCII pipes in tables typed with `｜`. */
export function foldLayout(text: string): string {
  const spaced = text.replace(/\r\n?/g, (end) => (end.length === 2 ? ' \n' : '\n')).replace(/[\u00a0\u3000]/g, ' ');
  return foldPipes(spaced).replace(NUMBER_COLUMN, '№');
}

/** Full-width letters, digits and punctuation as ASCII, so that one pattern reads both. */
export function foldWidth(text: string): string {
  return text.replace(/[\uff01-\uff5b\uff5d\uff5e【】〜]/g, (wide) => {
    if (wide >= '\uff01') return String.fromCharCode(wide.charCodeAt(0) - 0xfee0);
    return wide === '【' ? '[' : wide === '】' ? ']' : '~';
  });
}

/** Overwrites sorted ranges with `filler`, line ends aside. */
export function overwrite(text: string, ranges: readonly Range[], filler: string): string {
  if (ranges.length === 0) return text;
  const pieces: string[] = [];
  let done = 0;
  for (const { start, end } of ranges) {
    const from = Math.max(start, done);
    if (end <= from) continue;
    const hidden = text.slice(from, end).replace(/[^\r\n]+/g, (line) => filler.repeat(line.length));
    pieces.push(text.slice(done, from), hidden);
    done = end;
  }
  return pieces.join('') + text.slice(done);
}
