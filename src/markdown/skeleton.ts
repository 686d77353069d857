// Block structure depends on how lines begin, and hardly on their words. So remark is given a skeleton: each line's
// markers with its text cut to one letter, and one line for a run of like lines, such as a table's body.
import { LIMITS } from '../model/limits.js';
import { LimitError } from './limit-error.js';

export interface SkeletonLine {
  text: string;
  /** Where the first and the last source line that it stands for begin. */
  firstStart: number;
  lastStart: number;
  /** Where the last one ends. */
  end: number;
}

/** A kind of HTML block that runs to a closing mark, and not to a blank line. */
interface HtmlBlock {
  opener: RegExp;
  closer: RegExp;
}

const CONTAINER_MARKER = /[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t]))/y;
const ONLY_MARKUP = /^(?:[-*_=:| \t+#]*|\d{1,9}[.)])$/;
const FENCE = /^(?:`{3,}(?!.*`)|~{3,})/;
const HEADING = /^#{1,6}(?=[ \t])/;
// A quote mark closes this one too, so no lines are merged while it may be open.
const DECLARATION: HtmlBlock = { opener: /^<![A-Za-z]/, closer: />/ };
const HTML_BLOCKS: readonly HtmlBlock[] = [
  { opener: /^<!--/, closer: /-->/ },
  { opener: /^<\?/, closer: /\?>/ },
  { opener: /^<!\[CDATA\[/, closer: /\]\]>/ },
  DECLARATION,
  { opener: /^<(?:script|pre|style|textarea)/i, closer: /<\/(?:script|pre|style|textarea)>/i },
];
const DELIMITER_ROW = /^[>|: \t]*-[-|: \t]*$/;
const REPEATABLE = /^[ \t>]*x?$/;
const RULE = /^ {0,3}([-*])(?:[ \t]*\1){2,}[ \t]*$/;
const LIST_ITEM = /^[ \t]*(?:[-+*]|\d{1,9}[.)])[ \t]/;
const EMPHASISED_ID = /^\*{1,2}[A-Z][A-Za-z0-9-]{0,30}\d/;

function prefixLength(line: string, offset: number): number {
  let length = 0;
  CONTAINER_MARKER.lastIndex = 0;
  for (let markers = 1; CONTAINER_MARKER.test(line); markers++) {
    if (markers > LIMITS.nesting) throw new LimitError('nesting', offset);
    length = CONTAINER_MARKER.lastIndex;
  }
  while (line[length] === ' ' || line[length] === '\t') length++;
  return length;
}

/** The marks in a line that close the HTML blocks that may be `open`. They must survive. */
function htmlClosers(content: string, open: Set<HtmlBlock>): string {
  if (content[0] === '<') for (const block of HTML_BLOCKS) if (block.opener.test(content)) open.add(block);
  if (open.size === 0) return '';
  return [...open]
    .map((block) => {
      const closer = block.closer.exec(content)?.[0];
      if (closer) open.delete(block);
      return closer ?? '';
    })
    .join('');
}

function headerCells(content: string, offset: number): string {
  const cells = content.replace(/\\[\\|]/g, 'x').replace(/[^|]+/g, (cell) => (cell.trim() ? 'x' : ' '));
  if (cells.length > 2 * LIMITS.tableColumns + 1) throw new LimitError('tableColumns', offset);
  return cells;
}

function reduce(line: string, next: string, offset: number, openHtml: Set<HtmlBlock>): string {
  if (line.length > LIMITS.lineLength) throw new LimitError('lineLength', offset);
  if (line.length < 500 && RULE.test(line)) return line;
  const length = prefixLength(line, offset);
  // Only 1 may interrupt a paragraph; all other numbers of one width act alike.
  const prefix =
    length === 0 ? '' : line.slice(0, length).replace(/\d+/g, (n) => (n === '1' ? n : '2'.repeat(n.length)));
  const content = line.slice(length).trimEnd();
  const mayBeHeader = next.includes('-') && DELIMITER_ROW.test(next);
  if (ONLY_MARKUP.test(content)) {
    if (content.length > LIMITS.tableColumns) headerCells(content, offset);
    return prefix + content.replace(/-{4,}(?=.*\|)/g, '---');
  }
  const closers = htmlClosers(content, openHtml);
  if (content.startsWith('<!--') && !mayBeHeader) return `${prefix}<!--x${closers}`;
  if (content[0] === '<') return prefix + content;
  const opener = FENCE.exec(content)?.[0] ?? HEADING.exec(content)?.[0];
  if (opener) return opener === content ? prefix + opener : `${prefix}${opener} x${closers}`;
  if (!mayBeHeader) return `${prefix}x${closers}`;
  // The y keeps a header out of the run of lines before it.
  return prefix + headerCells(content, offset).replace('x', `y${closers}`);
}

export function skeletonOf(layout: string): SkeletonLine[] {
  const lines = layout.split('\n');
  const skeleton: SkeletonLine[] = [];
  const openHtml = new Set<HtmlBlock>();
  let previous: SkeletonLine | undefined;
  let start = 0;
  let inList = false;
  lines.forEach((line, index) => {
    const text = reduce(line, lines[index + 1] ?? '', start, openHtml);
    const end = start + line.length;
    // Exports leave out the blank line between a list and the next bold title, which would then continue the list.
    if (inList && EMPHASISED_ID.test(line)) {
      previous = { text: '', firstStart: start, lastStart: start, end: start };
      skeleton.push(previous);
    }
    inList = LIST_ITEM.test(text) || (inList && text.trim() !== '' && !EMPHASISED_ID.test(line));
    // remark ends indented code after its first line when a container has just closed, so that line joins no run.
    const mayBeCode = (text.includes('    ') || text.includes('\t')) && skeleton.at(-2)?.text !== text;
    if (previous?.text === text && REPEATABLE.test(text) && !mayBeCode && !openHtml.has(DECLARATION)) {
      previous.lastStart = start;
      previous.end = end;
    } else {
      previous = { text, firstStart: start, lastStart: start, end };
      skeleton.push(previous);
    }
    start = end + 1;
  });
  return skeleton;
}
