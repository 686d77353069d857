import type { Block, ListItem } from '../model/document.js';
import type { Directive, MarkupFault } from '../model/source.js';
import type { Range } from '../model/span.js';

const DIRECTIVE = /^<!--\s*tracelint-([\w-]*)/i;
const SCOPES: Readonly<Record<string, Directive['scope']>> = {
  'disable-line': 'line',
  'disable-next-line': 'next-line',
  'disable-file': 'file',
};

/** Comments in one block. In Markdown text, code spans hide them; in HTML, one left open runs to the block's end. */
function commentsIn(layout: string, block: Block, comments: Range[], faults: MarkupFault[]): void {
  const text = layout.slice(block.start, block.end);
  if (!text.includes('<!--')) return;
  const opener = block.type === 'html' ? /<!--/g : /<!--|`+/g;
  const neverClosed = new Set<string>();
  for (let match = opener.exec(text); match; match = opener.exec(text)) {
    const closer = match[0] === '<!--' ? '-->' : match[0];
    const close = neverClosed.has(closer)
      ? -1
      : text.indexOf(closer, closer === '-->' ? match.index + 2 : opener.lastIndex);
    const start = block.start + match.index;
    if (close >= 0) {
      opener.lastIndex = close + closer.length;
      if (closer === '-->') comments.push({ start, end: block.start + opener.lastIndex });
    } else if (closer === '-->' && block.type === 'html') {
      faults.push({ fault: 'openComment', start, end: start + 4 });
      comments.push({ start, end: block.end });
      return;
    } else neverClosed.add(closer);
  }
}

export function findComments(layout: string, blocks: readonly (Block | ListItem)[], faults: MarkupFault[]): Range[] {
  const comments: Range[] = [];
  if (!layout.includes('<!--')) return comments;
  for (const block of blocks) {
    if (block.type === 'paragraph' || block.type === 'heading' || block.type === 'html' || block.type === 'table') {
      commentsIn(layout, block, comments, faults);
    }
  }
  return comments;
}

export function findDirectives(layout: string, comments: readonly Range[]): Directive[] {
  return comments.flatMap((comment) => {
    const text = layout.slice(comment.start, comment.end);
    const match = DIRECTIVE.exec(text);
    if (!match) return [];
    const [names = ''] = text.slice(match[0].length).split('--');
    const rules = names
      .toLowerCase()
      .split(/[\s,，、]+/)
      .filter(Boolean);
    return [{ ...comment, scope: SCOPES[match[1]?.toLowerCase() ?? ''] ?? 'unknown', rules }];
  });
}
