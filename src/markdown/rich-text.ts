import { countWhile } from '../model/collections.js';
import { type Block, type Document, isDocument, type ListItem, type Row, type Table } from '../model/document.js';
import type { RichText } from '../model/rich-text.js';
import type { SourceFile } from '../model/source.js';
import { contains, type Range } from '../model/span.js';
import { richInline } from './rich-inline.js';
import { visibleAt } from './walk.js';

const LINE_END = /\r\n?|\n/;
const MARGIN = /^[ \t>]*/;
const FENCE = /^[ \t>]*(?:```|~~~)/;
/** A line that starts in lower case goes on with the sentence above it. */
const WRAP = /\n(?=\p{Ll})/gu;

function overlapping<Part extends Range>(parts: readonly Part[], range: Range): Part[] {
  const first = countWhile(parts, ({ end }) => end <= range.start);
  return parts.slice(
    first,
    countWhile(parts, ({ start }) => start < range.end),
  );
}

function preformatted(lines: readonly string[]): RichText {
  const indent = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return ['pre', lines.map((line) => line.slice(indent)).join('\n')];
}

class Excerpt {
  constructor(
    private readonly document: Document,
    private readonly range: Range,
  ) {}

  blocks(blocks: readonly (Block | ListItem)[]): RichText[] {
    return overlapping(blocks, this.range).flatMap((block) => this.block(block));
  }

  frontMatter(): RichText[] {
    const { frontMatter } = this.document;
    return frontMatter && contains(this.range, frontMatter) ? [preformatted(this.lines(frontMatter))] : [];
  }

  private block(block: Block | ListItem): RichText[] {
    // What opens the excerpt, or holds it, is not a part of it.
    const isOuter = block.start <= this.range.start;
    switch (block.type) {
      case 'heading':
        return isOuter ? [] : [['h4', ...this.inline(block.content)]];
      case 'paragraph':
        return [['p', ...this.inline(block)]];
      case 'list':
        return isOuter ? this.blocks(block.items) : [['ul', ...this.blocks(block.items)]];
      case 'listItem': {
        const marker = /\d/.test(block.marker) ? block.marker : '•';
        return isOuter ? this.blocks(block.children) : [['li', marker, ...this.blocks(block.children)]];
      }
      case 'quote':
        return isOuter ? this.blocks(block.children) : [['blockquote', ...this.blocks(block.children)]];
      case 'table':
        return [this.table(block)];
      case 'fence': {
        const lines = this.lines(block).slice(1);
        return [preformatted(FENCE.test(lines.at(-1) ?? '') ? lines.slice(0, -1) : lines)];
      }
      case 'rule':
        return [];
      default:
        // A comment is blank in the visible text.
        return visibleAt(this.document, block).trim() ? [preformatted(this.lines(block))] : [];
    }
  }

  /** A row alone is a list of its cells, each under its column's name. */
  private table({ header, rows }: Table): RichText {
    const shown = overlapping(rows, this.range);
    const cellOf = (cell: Range | undefined): RichText[] =>
      cell ? richInline(this.document.text.slice(cell.start, cell.end)) : [];
    if (header.end <= this.range.start) {
      const pairs = shown.flatMap(({ cells }) =>
        cells.flatMap((cell, column): RichText[] => {
          const name: RichText = ['dt', ...cellOf(header.cells[column])];
          return cell.start < cell.end ? [name, ['dd', ...cellOf(cell)]] : [];
        }),
      );
      return ['dl', ...pairs];
    }
    const rowOf = ({ cells }: Row, tag: 'th' | 'td'): RichText => [
      'tr',
      ...cells.map((cell): RichText => [tag, ...cellOf(cell)]),
    ];
    return ['table', rowOf(header, 'th'), ...shown.map((row) => rowOf(row, 'td'))];
  }

  private inline(range: Range): RichText[] {
    const lines = this.lines(range).map((line, index) => (index === 0 ? line : line.replace(MARGIN, '')).trim());
    return richInline(lines.join('\n').replace(WRAP, ' '));
  }

  private lines({ start, end }: Range): string[] {
    const text = this.document.text.slice(Math.max(start, this.range.start), Math.min(end, this.range.end));
    return text.trimEnd().split(LINE_END);
  }
}

/** A stretch of a file, such as a definition, less the heading or the marker that opens it. */
export function richTextAt(file: SourceFile, range: Range): RichText[] {
  if (!isDocument(file)) return [preformatted(file.text.slice(range.start, range.end).trimEnd().split(LINE_END))];
  const excerpt = new Excerpt(file, range);
  return [...excerpt.frontMatter(), ...excerpt.blocks(file.blocks)];
}
