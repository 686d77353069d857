// A context is a few lines of Markdown that leave remark as a whole document so far would: with the same quotes and
// items open, and the same kind of block in the innermost. See docs/parsing.md.
import { htmlBlockKind } from './html-blocks.js';
import { isContainer, type RemarkBlock } from './remark-blocks.js';

/** A heading, because no line continues one. */
const ENDED_BLOCK = '#';
/** A lone pipe, because it is the one paragraph that no line makes a table's header. */
const OPEN_PARAGRAPH = '|';

export const START_OF_DOCUMENT = ENDED_BLOCK;

/** Every step in a fence reads its opening line again, so a longer fence counts as this long. */
const LONGEST_FENCE = 500;
const BLANK = /^[ \t>]*$/;
const FENCE = /^(?:`+|~+)/;
const MARKER = /^[ \t]*(?:[-+*>]|\d+[.)])/;
const CODE_INDENT = /^[ \t]{0,5}/;
const QUOTE_MARKS = /^[ \t>]*/;

/** Lines, and what remark makes of them. */
export interface RemarkReading {
  lines: readonly string[];
  blocks: readonly RemarkBlock[];
}

const textFrom = ({ lines }: RemarkReading, { line, column }: RemarkBlock): string =>
  (lines[line] as string).slice(column);
const textBefore = ({ lines }: RemarkReading, { line, column }: RemarkBlock): string =>
  (lines[line] as string).slice(0, column);

function isIndentedCode(reading: RemarkReading, block: RemarkBlock): boolean {
  return block.type === 'code' && !FENCE.test(textFrom(reading, block));
}

/** The last block, after the quotes, lists and items around it. */
function lastPath(blocks: readonly RemarkBlock[]): RemarkBlock[] {
  const path: RemarkBlock[] = [];
  for (const block of blocks) path.splice(block.nesting, path.length, block);
  return path;
}

/** A blank line ends each quote whose mark it lacks. */
function stillOpen(path: RemarkBlock[], lastLine: string): RemarkBlock[] {
  if (!BLANK.test(lastLine)) return path;
  const ended = path.filter(({ type }) => type === 'blockquote')[lastLine.split('>').length - 1];
  return path.slice(0, ended?.nesting);
}

/** The line that opens a quote or an item, up to where its content starts. */
function openingOf(reading: RemarkReading, container: RemarkBlock): string {
  const content = reading.blocks[reading.blocks.indexOf(container) + 1];
  const setsIndent =
    container.type === 'listItem' && content?.line === container.line && !isIndentedCode(reading, content);
  const opening = setsIndent
    ? textBefore(reading, content)
    : `${textBefore(reading, container)}${MARKER.exec(textFrom(reading, container))?.[0]} `;
  return opening.replace(/\d/g, '2');
}

/** remark ends indented code after one line when that line has left a quote or an item and opened none. */
function isCutShort({ lines, blocks }: RemarkReading, code: RemarkBlock): boolean {
  const before = blocks.slice(0, -1);
  if (code.line < lines.length - 1 || before.at(-1)?.line === code.line) return false;
  const open = stillOpen(lastPath(before), lines[code.line - 1] ?? '');
  return open.filter(({ type }) => isContainer(type)).length > code.nesting;
}

/** What opens the same kind of block again, or the sign that it has ended. */
function standIn(reading: RemarkReading, block: RemarkBlock): string {
  const { lines, blocks } = reading;
  const lastLine = lines.length - 1;
  // An item that is still empty after a blank line takes no content, so the blank line is kept.
  if (block.type === 'listItem' && block === blocks.at(-1)) return block.line < lastLine ? `\n${lines[lastLine]}` : '';
  if (block.lastLine < lastLine) return ENDED_BLOCK;
  switch (block.type) {
    case 'paragraph':
      return OPEN_PARAGRAPH;
    case 'table': {
      const indent = QUOTE_MARKS.exec(lines[block.line + 1] as string)?.[0];
      return `${ENDED_BLOCK}\n${indent}|x|\n${indent}|-|`;
    }
    case 'code': {
      // A later line that adds nothing to the code is its closing fence.
      const isClosed = block.line < lastLine && block.value === '' && !BLANK.test(lines[lastLine] as string);
      return (!isClosed && FENCE.exec(textFrom(reading, block).slice(0, LONGEST_FENCE))?.[0]) || ENDED_BLOCK;
    }
    case 'html': {
      const { closer, sample } = htmlBlockKind(block.value.trimStart());
      return closer.test(block.value) ? ENDED_BLOCK : sample;
    }
    default:
      return ENDED_BLOCK;
  }
}

/** The context that stands for all the lines of a reading. */
export function contextAfter(reading: RemarkReading): string {
  const path = stillOpen(lastPath(reading.blocks), reading.lines.at(-1) as string);
  const containers = path.filter(({ type }) => type === 'listItem' || type === 'blockquote');
  // Of those that start on one line, the innermost opens them all.
  const openers = containers.filter(({ line }, index) => containers[index + 1]?.line !== line);
  const openings = openers.map((container) => openingOf(reading, container));
  const last = path.at(-1);
  let innermost: string;
  if (last && isIndentedCode(reading, last) && !isCutShort(reading, last)) {
    if (openers.at(-1)?.line === last.line) openings.pop();
    innermost = `${textBefore(reading, last)}${CODE_INDENT.exec(textFrom(reading, last))?.[0]}x`;
  } else innermost = (openings.pop() ?? '') + (last ? standIn(reading, last) : ENDED_BLOCK);
  return [...openings.map((opening) => opening + ENDED_BLOCK), innermost].join('\n');
}
