import { BOX, BROKEN_BOX } from '../../lexicon/states.js';
import { linesOf } from '../../markdown/rows.js';
import type { Block, Document, Heading, ListItem, Row, Table } from '../../model/document.js';
import { remembered } from '../../model/remembered.js';
import type { Range } from '../../model/span.js';

/** A place where a definition may start: a heading, a list item, a line of a paragraph, or a table row. */
export interface Passage {
  form: 'heading' | 'item' | 'line' | 'row';
  /** The text that it opens with, after any box; for a row, its first cell. */
  content: Range;
  /** All that it holds: a section, an item with what is nested in it, a line or a row. */
  block: Range;
  /** The heading that it stands under. */
  section?: Passage;
  /** The list item that it is nested in. */
  outer?: Passage;
  group: Group;
  /** What stands in its box, however that is written. */
  box?: string;
  heading?: Heading;
  item?: ListItem;
  row?: Row;
}

/** The list, table, paragraph or heading that passages belong to, and its place among its neighbours. */
export interface Group {
  block: Block;
  siblings: readonly Block[];
  index: number;
  /** Its lines only go on with a list item's first. */
  isWrapped: boolean;
}

/** A box that Markdown does not see: `-[ ] a`, `[x] a` with no bullet, `- [] a`, `- **[x] T001** a`. */
const LOOSE_BOX = new RegExp(
  String.raw`^(?:[-*+•] ?|\*\*(?=\[[ xX]\] ))?(?:${BOX}(?=[\s*\\])|${BROKEN_BOX})[ \t]*`,
  'u',
);
/** `- 2.1 [ ] a`, `- **T001** [x] a`. */
const BOX_AFTER_ID = new RegExp(String.raw`^[*\x60]{0,2}[\w.-]{0,20}\d[a-z]?[*\x60:.]{0,3} (?=\[[ xX✓✔])${BOX}`, 'u');
/** A bullet that is doubled or has lost its space, before an ID in bold: `-- **FR-003**`. */
const STRAY_BULLET = /^(?:[-+]{2} ?|[-+])(?=\*\*[A-Z]{1,8}-?\d)/;
const BOX_REACH = 36;
export const PASTED_BULLET = /[•·▪◦\uf0b7]/;
const NUMBERED_TASK = /^[-*+] \[[ xX]\]\*? [*_]{0,2}(?:T-?\d{2}|\d{1,3}\.)/;

class PassageFinder {
  readonly passages: Passage[] = [];
  private section?: Passage;

  constructor(private readonly visible: string) {}

  blocks(siblings: readonly Block[], outer: Passage | undefined, isTop: boolean, from: number = 0): void {
    for (let index = from; index < siblings.length; index++) {
      const block = siblings[index] as Block;
      const group = { block, siblings, index, isWrapped: false };
      if (block.type === 'heading' && isTop) this.heading(block, group);
      else if (block.type === 'heading') this.add('line', block.content, block.content, group, outer);
      else if (block.type === 'paragraph')
        for (const line of linesOf(this.visible, block)) this.line(line, group, outer);
      else if (block.type === 'indented') this.indentedList(block, group, outer);
      else if (block.type === 'quote') this.blocks(block.children, outer, false);
      else if (block.type === 'list') for (const item of block.items) this.item(item, group, outer);
      else if (block.type === 'table') this.table(block, group, outer);
    }
  }

  private add(form: Passage['form'], content: Range, block: Range, group: Group, outer?: Passage): Passage {
    const { section } = this;
    // Every passage has the same keys, which keeps the loops over them fast.
    const none = undefined;
    const passage = { form, content, block, section, outer, group, box: none, heading: none, item: none, row: none };
    this.passages.push(passage);
    return passage;
  }

  private heading(heading: Heading, group: Group): void {
    while ((this.section?.heading?.depth ?? 0) >= heading.depth) this.section = this.section?.section;
    this.section = this.add('heading', heading.content, { start: heading.start, end: heading.sectionEnd }, group);
    this.section.heading = heading;
    this.readLooseBox(this.section);
  }

  /** Word indents its bullets with a tab, and so may an editor a list of tasks. Markdown takes both for code. */
  private indentedList(block: Block, group: Group, outer: Passage | undefined): void {
    const lines = linesOf(this.visible, block);
    const opening = lines[0] ? this.visible.slice(lines[0].start, lines[0].start + BOX_REACH) : '';
    if (!PASTED_BULLET.test(opening.charAt(0)) && !NUMBERED_TASK.test(opening)) return;
    for (const line of lines) if (line.start < line.end) this.line(line, group, outer);
  }

  private table(table: Table, group: Group, outer: Passage | undefined): void {
    for (const row of table.rows) this.add('row', row.cells[0] ?? row, row, group, outer).row = row;
  }

  private line(line: Range, group: Group, outer: Passage | undefined): Passage {
    const isDashed = '-+'.includes(this.visible.charAt(line.start));
    const bullet = isDashed && STRAY_BULLET.exec(this.visible.slice(line.start, line.start + BOX_REACH))?.[0];
    if (!bullet) return this.readLooseBox(this.add('line', line, line, group, outer));
    // It was meant as the next item, though Markdown joins it to the last one.
    const content = { start: line.start + bullet.length, end: line.end };
    return this.add('line', content, line, { ...group, isWrapped: false }, group.isWrapped ? outer?.outer : outer);
  }

  private item(item: ListItem, group: Group, outer: Passage | undefined): void {
    const passage = this.add('item', item.content, item, group, outer);
    passage.item = item;
    passage.box = item.box;
    if (item.box === undefined) this.readLooseBox(passage);
    const [first] = item.children;
    const lineEnd = this.visible.indexOf('\n', item.content.start);
    if (first?.type === 'paragraph' && lineEnd >= 0 && lineEnd < item.content.end) {
      const wrapped = { block: first, siblings: item.children, index: 0, isWrapped: true };
      for (const range of linesOf(this.visible, item.content).slice(1)) {
        const line = this.line(range, wrapped, passage);
        // A box that lost its space is the next item, though Markdown joins it to this one.
        while (line.box !== undefined && line.outer && this.columnOf(range) <= this.columnOf(line.outer.block))
          line.outer = line.outer.outer;
      }
    }
    this.blocks(item.children, passage, false, first?.type === 'paragraph' ? 1 : 0);
  }

  private columnOf({ start }: Range): number {
    return start - this.visible.lastIndexOf('\n', start);
  }

  private readLooseBox(passage: Passage): Passage {
    const { start, end } = passage.content;
    const text = this.visible.slice(start, Math.min(end, start + BOX_REACH));
    if (!text.includes(']')) return passage;
    const leading = LOOSE_BOX.exec(text);
    if (leading) passage.content = { start: start + leading[0].length, end };
    passage.box = leading ? leading[1] || leading[2] || ' ' : BOX_AFTER_ID.exec(text)?.[1];
    return passage;
  }
}

/** A document's passages, in reading order. */
export const passagesOf = remembered((document: Document): readonly Passage[] => {
  const finder = new PassageFinder(document.visible);
  finder.blocks(document.blocks, undefined, true);
  return finder.passages;
});

/** The headings above a passage, nearest first. */
export function sectionsOf(passage: Passage): Passage[] {
  return passage.section ? [passage.section, ...sectionsOf(passage.section)] : [];
}

/** Follows which of some nested blocks an offset is in, for offsets that only rise. */
export class Nesting<Holder extends { block: Range }> {
  private readonly open: Holder[] = [];
  private next = 0;

  /** `holders` are in reading order, and more may be pushed to them on the way. */
  constructor(private readonly holders: readonly Holder[]) {}

  /** Takes in the next holder, and gives the one around it. */
  enter(holder: Holder): Holder | undefined {
    while ((this.open.at(-1)?.block.end ?? Number.POSITIVE_INFINITY) <= holder.block.start) this.open.pop();
    return this.open[this.open.push(holder) - 2];
  }

  at(offset: number): Holder | undefined {
    while ((this.holders[this.next]?.block.start ?? offset + 1) <= offset)
      this.open.push(this.holders[this.next++] as Holder);
    while ((this.open.at(-1)?.block.end ?? offset + 1) <= offset) this.open.pop();
    return this.open.at(-1);
  }
}
