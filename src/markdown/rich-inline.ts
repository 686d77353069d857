import type { Nodes } from 'mdast';
import type { RichText } from '../model/rich-text.js';
import { parseCommonMark } from './remark.js';

/** remark is quadratic on long runs of brackets or stars, so a longer text keeps all marks but the usual two. */
const LONGEST_PARSED = 2000;
const CODE_OR_BOLD = /(`[^`]+`|\*\*[^*`\s][^*`]*\*\*)/;
const OTHER_MARKUP = /[*`\\<&]|\]\(|\b_|_\b/;
/** Stands for the end of a line while remark reads the text as one heading, in which a leading `1.` stays text. */
const BREAK = '\u2028';

function fromRemark(node: Nodes): RichText[] {
  const inside = 'children' in node ? node.children.flatMap(fromRemark) : [];
  switch (node.type) {
    case 'text':
      return [node.value.replaceAll(BREAK, '\n')];
    case 'inlineCode':
      return [['code', node.value.replaceAll(BREAK, ' ')]];
    case 'strong':
      return [['strong', ...inside]];
    case 'emphasis':
      return [['em', ...inside]];
    case 'link':
      return inside[0] === node.url ? inside : [...inside, ` (${node.url})`];
    case 'image':
      return [`${node.alt} (${node.url})`];
    case 'html':
      // Any other tag is as likely a placeholder, such as <name>.
      return node.value.startsWith('<!--') ? [] : [node.value.replace(/^<br ?\/?>$/i, '\n')];
    default:
      return inside;
  }
}

/** The text of a paragraph, a heading or a cell. A link becomes its words and its address. */
export function richInline(markdown: string): RichText[] {
  const pieces = markdown.split(CODE_OR_BOLD).map((piece, index): RichText => {
    if (index % 2 === 0) return piece;
    return piece.startsWith('`') ? ['code', piece.slice(1, -1)] : ['strong', piece.slice(2, -2)];
  });
  const isRead = (piece: RichText): boolean =>
    typeof piece === 'string' ? !OTHER_MARKUP.test(piece) : piece[0] === 'code' || isRead(piece[1] as RichText);
  if (markdown.length > LONGEST_PARSED || pieces.every(isRead)) return pieces.filter(Boolean);
  return fromRemark(parseCommonMark(`# ${markdown.replaceAll('\n', BREAK)} #`));
}
