// The first pass over a document: where IDs lead something, and where they are only cited. Nothing is resolved yet.
import { labelOf, normalizeLabel } from '../../markdown/fields.js';
import { linesOf } from '../../markdown/rows.js';
import { visibleAt } from '../../markdown/walk.js';
import type { Block, Document, Heading, List, ListItem, Row, Table } from '../../model/document.js';
import type { Link, LinkStrength } from '../../model/item.js';
import type { Range } from '../../model/span.js';
import { type Cited, citedIn, type Setting } from './cited.js';
import { type Columns, columnsOf } from './columns.js';
import { isMarkedRetired, type Lead, leadOf, opensWithId } from './lead.js';
import type { DocumentRole, Scheme } from './scheme.js';

/** A heading, list item, paragraph or row that an ID leads: a definition, a duplicate or a restatement. */
export interface Occurrence {
  document: Document;
  lead: Lead;
  block: Range;
  /** Two occurrences of one ID in one form are duplicates. */
  form: string;
  /** A narrower form, in which even a repeated restatement is a duplicate. */
  siblings?: string;
  /** 0: cannot define. 1: defines for want of better. 2: looks like a definition. */
  weight: number;
  /** What it is when it only refers. */
  strength: LinkStrength;
  outer?: Occurrence;
  isHeading?: boolean;
  row?: { row: Row; columns: Columns };
  /** The blocks in which its labelled fields stand. */
  body?: readonly Block[];
}

export interface Reference extends Cited {
  /** The innermost occurrence around it. */
  within?: Occurrence;
  /** In a matrix, a log, or a cell beside link columns: it ties no items together. */
  detached: boolean;
  hint?: Link['hint'];
}

const MALFORMED = {
  en: 'this is no valid ID, so its row is not read; write it as the other rows write theirs',
  zh: '这不是合法的 ID，所在行未被读取；请按其他行的格式书写',
};

interface Context {
  within?: Occurrence;
  report?: 'matrix' | 'log';
  /** Under a label that announces links. */
  label?: string;
  section: number;
}

function inside(occurrence: Occurrence | undefined, outer: Context): Context {
  return occurrence ? { within: occurrence, report: outer.report, label: outer.label, section: outer.section } : outer;
}

class Collector {
  readonly occurrences: Occurrence[] = [];
  readonly references: Reference[] = [];

  constructor(
    private readonly document: Document,
    private readonly scheme: Scheme,
    private readonly role: DocumentRole,
  ) {}

  blocks(blocks: readonly Block[], base: Context): void {
    const sections: { depth: number; context: Context }[] = [];
    // A paragraph that an ID or a link label opens goes on through the lists and fields that follow it.
    let carried: { context: Context; occurrence?: Occurrence; body: Block[] } | undefined;
    for (const block of blocks) {
      if (block.type === 'heading') while ((sections.at(-1)?.depth ?? 0) >= block.depth) sections.pop();
      const section = sections.at(-1)?.context ?? base;
      if (carried && !this.continues(block)) carried = undefined;
      if (carried?.occurrence) carried.occurrence.block.end = block.end;
      carried?.body.push(block);
      const context = carried?.context ?? section;
      if (block.type === 'heading') sections.push({ depth: block.depth, context: this.heading(block, section) });
      else if (block.type === 'table') this.table(block, context);
      else if (block.type === 'list') this.list(block, context);
      else if (block.type === 'quote') this.blocks(block.children, context);
      else if (block.type === 'html' || block.type === 'indented') this.cite(block, context);
      else if (block.type === 'paragraph') {
        const last = this.paragraph(block, { ...context, label: section.label });
        if (last.within !== context.within && last.within?.lead.setOff) {
          carried = { context: last, occurrence: last.within, body: last.within.body as Block[] };
        } else if (carried) carried.context = last;
        else if (last.label) carried = { context: last, body: [] };
      }
    }
  }

  private continues(block: Block): boolean {
    if (block.type === 'list' || block.type === 'fence') return true;
    if (block.type === 'table') return block.header.cells.length === 2;
    return (
      block.type === 'paragraph' &&
      !leadOf(this.scheme.scanner, this.document.visible, block) &&
      !!labelOf(this.document, block)
    );
  }

  /** Records a lead, unless it is a loose spelling in a place where it is likely something else. */
  private occur(
    lead: Lead | undefined,
    context: Context,
    shape: Pick<Occurrence, 'block' | 'form' | 'weight'> & Partial<Occurrence>,
  ): Occurrence | undefined {
    if (!lead || context.report || context.label) return undefined;
    const { kind, respelling } = lead.id;
    const outerKind = context.within?.lead.id.kind;
    const defines = this.role.defines(kind) && this.scheme.rankOf(kind) >= this.scheme.rankOf(outerKind ?? kind);
    const standsOut = lead.decorated || shape.isHeading || shape.row !== undefined;
    if (respelling && this.scheme.isAmbiguous(lead.spelled) && !(defines && standsOut)) return undefined;
    const weight = defines ? Math.min(shape.weight, outerKind === kind && !shape.isHeading ? 1 : 2) : 0;
    const strength = shape.strength ?? (respelling ? 'tentative' : 'mention');
    // Named one by one: a spread here made a tenth of a large check's time.
    const { block, form, siblings, isHeading, row, body } = shape;
    const { document } = this;
    const occurrence = {
      document,
      lead,
      block,
      form,
      siblings,
      weight,
      strength,
      outer: context.within,
      isHeading,
      row,
      body,
    };
    this.occurrences.push(occurrence);
    return occurrence;
  }

  private heading(heading: Heading, outer: Context): Context {
    const lead = leadOf(this.scheme.scanner, this.document.visible, heading.content);
    const occurrence = this.occur(lead, outer, {
      block: { start: heading.start, end: heading.sectionEnd },
      form: `heading ${heading.depth}`,
      siblings: `heading ${heading.depth} under ${outer.section}`,
      weight: 2,
      isHeading: true,
      strength: this.role.owner && !lead?.id.respelling ? 'declared' : undefined,
    });
    const isTitle = heading.depth === 1 && heading === this.document.headings[0];
    const own =
      lead || isTitle
        ? undefined
        : this.scheme.reportSection(normalizeLabel(visibleAt(this.document, heading.content)));
    const context = { within: occurrence ?? outer.within, report: outer.report ?? own, section: heading.start };
    this.line(occurrence?.lead.rest ?? heading.content, context);
    return context;
  }

  private list(list: List, context: Context): void {
    for (const item of list.items) this.item(item, `list ${list.start}`, context);
  }

  private item(item: ListItem, form: string, outer: Context): void {
    const lead = leadOf(this.scheme.scanner, this.document.visible, item.content);
    const isBare = lead?.rest.start === item.end;
    const occurrence = this.occur(lead, outer, {
      block: item,
      form,
      weight: isBare ? 0 : lead?.setOff ? 2 : 1,
      strength: item.box === undefined ? undefined : 'declared',
      body: item.children,
    });
    let context = inside(occurrence, outer);
    const [first, ...others] = linesOf(this.document.visible, occurrence?.lead.rest ?? item.content);
    if (first) context = this.line(first, context, !occurrence && item.box !== undefined);
    for (const line of others) this.line(line, context);
    const hasContent = item.children[0]?.type === 'paragraph';
    if (item.children.length > Number(hasContent)) this.blocks(item.children.slice(Number(hasContent)), context);
  }

  /** Gives the context that its last line leaves open. */
  private paragraph(paragraph: Range, outer: Context): Context {
    let context = outer;
    let open: Occurrence | undefined;
    let last = outer;
    for (const line of linesOf(this.document.visible, paragraph)) {
      const lead = leadOf(this.scheme.scanner, this.document.visible, line);
      const isBare = lead?.rest.start === paragraph.end && !lead.decorated;
      // A wrapped sentence may happen to put an ID first on a line.
      const endsSentence = lead && !lead.decorated && !open && this.document.visible[lead.end] === '.';
      const occurrence =
        lead &&
        ((lead.setOff && !endsSentence) || line.start === paragraph.start) &&
        this.occur(lead, outer, {
          block: { ...line },
          form: lead.setOff ? `paragraph under ${outer.section}` : `paragraph ${line.start}`,
          weight: isBare ? 0 : lead.setOff ? 2 : 1,
          body: [{ type: 'paragraph', ...line }],
        });
      if (occurrence) {
        open = occurrence;
        context = inside(occurrence, outer);
      } else if (open?.body?.[0]) open.block.end = open.body[0].end = line.end;
      last = this.line(occurrence ? occurrence.lead.rest : line, context);
    }
    return last;
  }

  /** Reads one line, and gives the context for what is nested under it. */
  private line(line: Range, context: Context, leadsChecklist: boolean = false): Context {
    const labelled = labelOf(this.document, line);
    if (!labelled || context.label || leadsChecklist) {
      this.cite(line, context, context.label ? 'links' : leadsChecklist ? 'opening' : 'prose');
      return context;
    }
    const { value, name } = labelled;
    const kind = this.scheme.linkLabel(name);
    const holdsLinks =
      kind === 'always' || (kind === 'ifIds' && opensWithId(this.scheme.scanner, this.document.visible, value));
    this.cite({ start: line.start, end: value.start }, context);
    this.cite(value, holdsLinks ? { ...context, label: name } : context, holdsLinks ? 'links' : 'value');
    return kind === 'always' && value.start === value.end ? { ...context, label: name } : context;
  }

  private cite(range: Range, context: Context, setting: Setting = 'prose', detached: boolean = false): void {
    for (const { citation, strength, dependency } of citedIn(
      this.document,
      range,
      this.scheme,
      setting,
      context.label,
    )) {
      this.references.push({
        citation,
        strength: context.report === 'log' ? 'mention' : strength,
        dependency,
        within: context.within,
        detached: detached || context.report !== undefined,
      });
    }
  }

  /** A row whose ID cannot be read would vanish unnoticed, so it is reported as an ID that nothing defines. */
  private citeMalformed(cell: Range, { idKind: kind }: Columns): void {
    const id = visibleAt(this.document, cell).replace(/^[*`]+|[*`]+$/g, '');
    if (!kind || !this.role.defines(kind) || !id.startsWith(`${kind}-`) || !/^(?=.*\d)[\w-]{1,40}$/.test(id)) return;
    if (this.scheme.scanner.scan(this.document, cell, true).length > 0) return;
    const citation = { ...cell, id: { kind, id, key: id, series: kind, number: 0 } };
    this.references.push({ citation, strength: 'mention', dependency: false, detached: true, hint: MALFORMED });
  }

  private table(table: Table, context: Context): void {
    const columns = columnsOf(this.document, table, this.scheme, this.role);
    const { headers, idColumn, idColumnNamed, isLink } = columns;
    const hasLinkColumns = isLink.some((link, column) => link && column !== idColumn);
    const form = `table ${[...headers].sort().join('|')}`;
    const siblings = idColumnNamed ? `table ${table.start}` : undefined;
    // Headed by kinds alone, as in `| AC | TC |`, it maps items to each other and defines none.
    const weight = idColumnNamed ? 2 : isLink.every(Boolean) ? 0 : 1;
    const strength = isLink[idColumn] ? 'declared' : undefined;
    const isDependency = headers.map((header) => this.scheme.isDependencyLabel(header));
    const isReport = context.report && (this.role.isMatrix || !this.scheme.alwaysDefines?.(headers));
    const plain = { ...context, label: undefined, report: isReport ? context.report : undefined };
    this.cite(table.header, plain);
    for (const row of table.rows) {
      const cell = row.cells[idColumn];
      const lead = cell && leadOf(this.scheme.scanner, this.document.visible, cell);
      if (lead) lead.retired ||= isRetiredRow(this.document, row);
      const occurrence = this.occur(lead, plain, {
        block: row,
        form,
        siblings,
        weight,
        strength,
        row: { row, columns },
      });
      if (cell && !lead && idColumnNamed && !plain.report) this.citeMalformed(cell, columns);
      const inRow = inside(occurrence, plain);
      const rowLabel =
        headers.length === 2 && !occurrence && row.cells[0]
          ? normalizeLabel(visibleAt(this.document, row.cells[0]))
          : '';
      row.cells.forEach((each, column) => {
        const label = isLink[column]
          ? headers[column]
          : column === 1 && this.scheme.linkLabel(rowLabel) === 'always'
            ? rowLabel
            : undefined;
        if (occurrence && column === idColumn) this.cite(occurrence.lead.rest, inRow);
        else if (label !== undefined)
          this.cite(
            each,
            isDependency[column] || (rowLabel && this.scheme.isDependencyLabel(label)) ? { ...inRow, label } : inRow,
            'links',
          );
        else
          this.cite(
            each,
            inRow,
            plain.report === 'matrix' ? 'opening' : 'value',
            hasLinkColumns && occurrence !== undefined,
          );
      });
    }
  }
}

function isRetiredRow(document: Document, row: Row): boolean {
  const text = visibleAt(document, row);
  if (isMarkedRetired(text)) return true;
  if (!text.includes('~~')) return false;
  const struck = row.cells.filter((cell) => /^~~[^~]+~~$/.test(visibleAt(document, cell)));
  return struck.length * 2 >= row.cells.length;
}

export interface Collected {
  occurrences: readonly Occurrence[];
  references: readonly Reference[];
}

export function collect(document: Document, scheme: Scheme, role: DocumentRole): Collected {
  const collector = new Collector(document, scheme, role);
  collector.blocks(document.blocks, { report: role.isMatrix ? 'matrix' : undefined, section: -1 });
  return collector;
}
