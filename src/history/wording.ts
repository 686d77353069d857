// Markdown reduced to what it says.
import { BOX_MARK } from '../lexicon/states.js';

const BLOCK_MARK = String.raw`(?:[-*+]|\d{1,9}[.)]|#{1,6})[ \t]{1,8}`;
const ANY_BOX = String.raw`\[(?:${BOX_MARK})?\]\*?(?!\()`;
const LINE_MARKS = new RegExp(String.raw`\n[ \t>]{0,80}(?:${BLOCK_MARK}){0,2}(?:${ANY_BOX})?`, 'gu');
const RETIRED_MARK = /[[(【](?:已?废弃|已?作废|deprecated|retired)[^\])】\n]{0,40}[\])】]/gi;
const TAG = /<\/?(?:br|b|i|s|em|del|code|strong) ?\/?>/gi;
const AUTOLINK = /<(\w{2,20}:\/\/[^\s<>]{1,2000})>/g;
const EMPHASIS = /[*`]|~~|(?<![\p{L}\p{N}])_{1,3}|_{1,3}(?![\p{L}\p{N}])/gu;
// Signs such as <, % and a minus carry meaning, and so does what stands between two digits.
const LAYOUT = /(?:[\s|:,;.、。()[\]【】"'“”‘’「」—–]|-(?!\d)|\ufe0f)+/g;
const DELIMITER_ROW = /^(?=[^|]*\|)(?=[^-]*-)[\s|:-]+$/;

function withoutComments(text: string): string {
  const pieces = text.split('<!--');
  return pieces.map((piece, index) => (index === 0 ? piece : piece.slice(piece.indexOf('-->') + 3))).join('');
}

/** With ASCII punctuation and `\n` line ends, and without comments, escapes and the marks that open lines. */
function plainLines(markdown: string): string[] {
  return withoutComments(markdown)
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/\\(?=[!-/:-@[-`{-~\n])/g, '')
    .replace(LINE_MARKS, '\n')
    .replace(RETIRED_MARK, '')
    .replace(TAG, ' ')
    .replace(AUTOLINK, '$1')
    .split('\n');
}

function squeeze(line: string): string {
  const isDigit = (character = ''): boolean => /\d/.test(character);
  return line.replace(EMPHASIS, '').replace(LAYOUT, (run: string, at: number, whole: string) => {
    if (!isDigit(whole[at - 1]) || !isDigit(whole[at + run.length])) return '';
    return run === '.' ? run : ' ';
  });
}

/** A table's rows, whatever the order of its columns and the words of its header. */
function withTablesSorted(lines: readonly string[]): string[] {
  let inTable = false;
  return lines.flatMap((line, index) => {
    if (DELIMITER_ROW.test(line) || DELIMITER_ROW.test(lines[index + 1] ?? '')) {
      inTable = true;
      return [];
    }
    inTable &&= line.includes('|') || line.trim() === '';
    return inTable ? line.split('|').map(squeeze).sort().join(' ').trim() : line;
  });
}

/** Equal for texts that differ only in markup, spacing, line breaks and punctuation. */
export function wordingOf(markdown: string): string {
  return squeeze(withTablesSorted(plainLines(markdown)).join('\n'));
}

/** The wording of each line or table row that has any. */
export function lineWordings(markdown: string): string[] {
  return withTablesSorted(plainLines(markdown)).map(squeeze).filter(Boolean);
}

/** One line, as a reader would quote it. */
export function quotable(markdown: string): string {
  return withoutComments(markdown)
    .replace(/\r\n?/g, '\n')
    .replace(LINE_MARKS, '\n')
    .replace(TAG, ' ')
    .replace(/\*\*|`/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^[ |:：.、)]{1,12}|[ |]{1,4}$/g, '');
}
