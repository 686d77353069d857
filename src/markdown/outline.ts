// remark decides the block structure. It is quadratic in the length of a list, so it is fed the skeleton in pieces.
import type { Nodes } from 'mdast';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { cached } from '../model/collections.js';
import { LIMITS } from '../model/limits.js';
import { LimitError } from './limit-error.js';
import type { SkeletonLine } from './skeleton.js';

/** A block, in document order. Lines index the skeleton; lines and columns start at 0. */
export interface OutlineNode {
  type: Nodes['type'];
  nesting: number;
  line: number;
  column: number;
  lastLine: number;
  headingDepth: number;
  /** The index of the node that holds it, or -1. */
  parent: number;
}

const PIECE_LINES = 24;
const REMEMBERED_PIECES = 5000;
const CONTAINERS = new Set(['root', 'blockquote', 'list', 'listItem']);
const CLOSED_BY_ITS_OWN_END = new Set(['heading', 'thematicBreak', 'html']);

// Without `definition`, a line such as `[AC-001]: text` is a paragraph and its text is not lost.
const UNNEEDED = ['definition', 'attention', 'autolink', 'codeText', 'htmlText', 'labelStartImage', 'labelStartLink'];

function flatten(node: Nodes, nesting: number, nodes: OutlineNode[]): OutlineNode[] {
  if (node.type !== 'root' && node.position) {
    const { start, end } = node.position;
    nodes.push({
      type: node.type,
      nesting,
      line: start.line - 1,
      column: start.column - 1,
      lastLine: end.line - (end.column === 1 && end.line > start.line ? 2 : 1),
      headingDepth: node.type === 'heading' ? node.depth : 0,
      parent: -1,
    });
  }
  if (CONTAINERS.has(node.type) && 'children' in node) {
    for (const child of node.children) flatten(child, nesting + 1, nodes);
  }
  return nodes;
}

/** Where the next piece starts, and the lines that reopen the list items around that place. */
interface Cut {
  index: number;
  context: string[];
}

/** Whether remark reads this block, and its line, the same without what came before. */
function standsAlone(nodes: readonly OutlineNode[], index: number): boolean {
  const node = nodes[index] as OutlineNode;
  const before = nodes[index - 1] as OutlineNode;
  if (before.line === node.line || node.type === 'code') return false;
  if (node.type === 'heading' && node.lastLine === node.line) return true;
  if (node.nesting === 0 && before.nesting === 0 && CLOSED_BY_ITS_OWN_END.has(before.type)) return true;
  if (node.type !== 'listItem') return before.type !== 'code' && node.line > before.lastLine + 1;
  const content = nodes[index + 1];
  return content?.line === node.line && content.type === 'paragraph';
}

/** The last block of a piece may go on in the next, so the next piece starts again at a late block. */
function lastSafeCut(nodes: readonly OutlineNode[], from: number, skeleton: readonly SkeletonLine[]): Cut | undefined {
  const firstLine = nodes[from]?.line ?? 0;
  for (let index = nodes.length - 1; (nodes[index]?.line ?? 0) > firstLine; index--) {
    const context = standsAlone(nodes, index) && contextOf(nodes, index, skeleton);
    if (context) return { index, context };
  }
  return undefined;
}

/** For each list item around a node: its opening line, with a heading for content because nothing continues one. */
function contextOf(
  nodes: readonly OutlineNode[],
  index: number,
  skeleton: readonly SkeletonLine[],
): string[] | undefined {
  const context: string[] = [];
  for (let at = nodes[index]?.parent ?? -1; at >= 0; at = nodes[at]?.parent ?? -1) {
    const ancestor = nodes[at] as OutlineNode;
    if (ancestor.type !== 'listItem') continue;
    const content = nodes[at + 1] as OutlineNode;
    if (content.line !== ancestor.line || content.type === 'code') return undefined;
    context.unshift(`${skeleton[ancestor.line]?.text.slice(0, content.column)}#`);
  }
  return context;
}

/** Code and HTML cost remark linear time, however long. */
function verbatimLines(nodes: readonly OutlineNode[]): number {
  const verbatim = nodes.filter(({ type }) => type === 'code' || type === 'html');
  return verbatim.reduce((sum, { line, lastLine }) => sum + lastLine - line, 0);
}

/** Outlines skeletons. Documents repeat their shapes, so it remembers the pieces that it has parsed. */
export class Outliner {
  private readonly pieces = new Map<string, readonly OutlineNode[]>();
  private readonly processor = unified()
    .use(remarkParse)
    .data('micromarkExtensions', [gfmTable(), { disable: { null: UNNEEDED } }])
    .data('fromMarkdownExtensions', [gfmTableFromMarkdown()])
    .freeze();

  constructor(private readonly pieceLines: number = PIECE_LINES) {}

  outline(skeleton: readonly SkeletonLine[]): OutlineNode[] {
    const nodes: OutlineNode[] = [];
    let resumed: OutlineNode | undefined;
    let context: string[] = [];
    let size = this.pieceLines;
    for (;;) {
      const first = resumed?.line ?? 0;
      const settled = nodes.length;
      const lines = skeleton.slice(first, first + size).map((line) => line.text);
      const shift = first - context.length;
      for (const node of this.parse([...context, ...lines].join('\n'))) {
        // The containers that the context reopens are in the outline already.
        if (node.line < context.length || (nodes.length === settled && node.nesting < (resumed?.nesting ?? 0)))
          continue;
        let parent = nodes.length - 1;
        while ((nodes[parent]?.nesting ?? -1) >= node.nesting) parent = nodes[parent]?.parent ?? -1;
        const placed = { ...node, parent, line: node.line + shift, lastLine: node.lastLine + shift };
        if (node.nesting > 2 * LIMITS.nesting) throw new LimitError('nesting', skeleton[placed.line]?.firstStart ?? 0);
        nodes.push(placed);
      }
      if (first + size >= skeleton.length) return nodes;
      const cut = lastSafeCut(nodes, settled, skeleton);
      if (cut) {
        resumed = nodes[cut.index];
        context = cut.context;
      } else if (size - verbatimLines(nodes.slice(settled)) > LIMITS.unbrokenLines) {
        throw new LimitError('unbrokenLines', skeleton[first]?.firstStart ?? 0);
      }
      nodes.length = cut?.index ?? settled;
      size = cut ? this.pieceLines : size * 2;
    }
  }

  private parse(piece: string): readonly OutlineNode[] {
    if (this.pieces.size > REMEMBERED_PIECES) this.pieces.clear();
    return cached(this.pieces, piece, () => flatten(this.processor.parse(piece), -1, []));
  }
}
