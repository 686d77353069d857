import { linesOf } from '../../markdown/rows.js';
import type { Block, Document, Heading, ListItem } from '../../model/document.js';
import type { Range } from '../../model/span.js';

/** A place where a definition may start: a heading, a list item, a line of a paragraph, or a table row. */
export interface Entry {
  form: 'heading' | 'item' | 'line' | 'row';
  /** The text that it opens with; for a row, its first cell. */
  content: Range;
  /** All that it holds: a section, an item with what is nested in it, a line or a row. */
  block: Range;
  /** The heading that it stands under. */
  section?: Entry;
  /** The list item that it is nested in. */
  outer?: Entry;
  /** The list, table or paragraph that it belongs to. */
  group: Range;
  heading?: Heading;
  item?: ListItem;
}

/** A document's entries, in reading order. */
export function entriesOf(document: Document): Entry[] {
  const entries: Entry[] = [];
  let section: Entry | undefined;
  const addLines = (form: Entry['form'], lines: readonly Range[], group: Range, outer?: Entry): void => {
    for (const line of lines) entries.push({ form, content: line, block: line, section, outer, group });
  };
  const addItem = (item: ListItem, group: Range, outer?: Entry): void => {
    const entry: Entry = { form: 'item', content: item.content, block: item, section, outer, group, item };
    entries.push(entry);
    const hasContent = item.children[0]?.type === 'paragraph';
    if (hasContent) addLines('line', linesOf(document.visible, item.content).slice(1), item.content, entry);
    addBlocks(item.children.slice(Number(hasContent)), entry);
  };
  const addHeading = (heading: Heading): void => {
    while ((section?.heading?.depth ?? 0) >= heading.depth) section = section?.section;
    const block = { start: heading.start, end: heading.sectionEnd };
    section = { form: 'heading', content: heading.content, block, section, group: section?.block ?? block, heading };
    entries.push(section);
  };
  const addBlocks = (blocks: readonly Block[], outer?: Entry, isTop: boolean = false): void => {
    for (const block of blocks) {
      if (block.type === 'heading' && isTop) addHeading(block);
      else if (block.type === 'heading') addLines('line', [block.content], block, outer);
      else if (block.type === 'paragraph') addLines('line', linesOf(document.visible, block), block, outer);
      else if (block.type === 'quote') addBlocks(block.children, outer);
      else if (block.type === 'list') for (const item of block.items) addItem(item, block, outer);
      else if (block.type === 'table') {
        for (const row of block.rows)
          entries.push({ form: 'row', content: row.cells[0] ?? row, block: row, section, outer, group: block });
      }
    }
  };
  addBlocks(document.blocks, undefined, true);
  return entries;
}

const OPENING_LENGTH = 200;

/** The start of an entry's first line, which is all that a number or a label can take up. */
export function openingOf({ visible }: Document, { content }: Entry): string {
  const text = visible.slice(content.start, Math.min(content.end, content.start + OPENING_LENGTH));
  const lineEnd = text.indexOf('\n');
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

/** The headings above an entry, nearest first. */
export function sectionsOf(entry: Entry): Entry[] {
  return entry.section ? [entry.section, ...sectionsOf(entry.section)] : [];
}
