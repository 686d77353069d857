import { isRecap, type ReportKind, reportKindOf } from '../../lexicon/sections.js';
import { labelOf, normalizeLabel } from '../../markdown/fields.js';
import { linesOf } from '../../markdown/rows.js';
import { visibleAt } from '../../markdown/walk.js';
import { cached } from '../../model/collections.js';
import type { Block, Document, Table } from '../../model/document.js';
import { remembered } from '../../model/remembered.js';
import type { Range } from '../../model/span.js';
import type { Unread } from '../unread/facts.js';
import { type Columns, columnsOf } from './columns.js';
import type { DocumentRole } from './description.js';
import type { IdScanner } from './id-scanner.js';
import { soleOpeningOf } from './opening.js';
import { type Group, type Passage, passagesOf } from './passages.js';
import type { Vocabulary } from './vocabulary.js';

const OPENING_LENGTH = 200;

/** Whether a block goes on with the paragraph before it, as the value of its label does. */
export function isAttached(block: Block): boolean {
  return block.type === 'list' || block.type === 'fence' || (block.type === 'table' && block.header.cells.length === 2);
}

const titleOf = remembered((section: Passage, page: Page): string =>
  normalizeLabel(page.firstWords(section).replaceAll('&', 'and')),
);

/** One document while it is being read, and what surrounds each of its passages. */
export class Page {
  /** What stands where a link is declared, and could not be read as one. */
  readonly passedOver: Unread[] = [];
  private found?: readonly Passage[];
  private readonly columns = new Map<Table, Columns>();
  private readonly reports = new Map<Passage, ReportKind | null>();
  private readonly recaps = new Map<Passage, boolean>();
  private readonly labels = new Map<Group | Passage, string>();

  constructor(
    readonly document: Document,
    readonly role: DocumentRole,
    readonly vocabulary: Vocabulary,
    public scanner: IdScanner,
  ) {}

  get passages(): readonly Passage[] {
    this.found ??= passagesOf(this.document);
    return this.found;
  }

  /** Frees the passages, which are found again if they are asked for. */
  release(): void {
    this.found = undefined;
    for (const known of [this.columns, this.reports, this.recaps, this.labels]) known.clear();
  }

  /** The start of a passage's first line, which is all that a number or a label can take up. */
  firstWords({ content }: Passage): string {
    const text = this.document.visible.slice(content.start, Math.min(content.end, content.start + OPENING_LENGTH));
    const lineEnd = text.indexOf('\n');
    return lineEnd < 0 ? text : text.slice(0, lineEnd);
  }

  titleOf(section: Passage): string {
    return titleOf(section, this);
  }

  columnsOf(table: Table): Columns {
    return cached(this.columns, table, () => columnsOf(this.document, table, this.role, this.vocabulary, this.scanner));
  }

  /** The headers as names of the fields of one kind. A header that is no known field's stays as it is. */
  fieldNamesOf(table: Table, kind: string): string[] {
    const { headers, fieldNames } = this.columnsOf(table);
    return cached(fieldNames, kind, () => headers.map((header) => this.vocabulary.fieldName(kind, header) ?? header));
  }

  /** The matrix or change log that a passage is part of. */
  reportOf(passage: Passage): ReportKind | undefined {
    if (this.role.isMatrix) return 'matrix';
    const report = this.reportUnder(passage.section);
    const { block } = passage.group;
    return report && block.type === 'table' && this.columnsOf(block).holdsSteps ? undefined : report;
  }

  reportUnder(section: Passage | undefined): ReportKind | undefined {
    if (!section || this.role.hasNoReports) return undefined;
    const own = (): ReportKind | undefined => {
      const isTitle = section.heading?.depth === 1 && section.heading === this.document.headings[0];
      const kind = isTitle ? undefined : reportKindOf(this.titleOf(section));
      return kind && !this.opensWithId(section.content) && !this.isChapter(section) ? kind : undefined;
    };
    return cached(this.reports, section, () => this.reportUnder(section.section) ?? own() ?? null) ?? undefined;
  }

  private opensWithId(range: Range): boolean {
    return soleOpeningOf(this.scanner, this.document.visible, range) !== undefined;
  }

  /** "Compliance & Traceability", with an item's heading next, is what those items are about. */
  private isChapter(section: Passage): boolean {
    const next = section.group.siblings[section.group.index + 1];
    return / (?:&|and) /.test(this.firstWords(section)) && next?.type === 'heading' && this.opensWithId(next.content);
  }

  /** Under a heading such as Status or Dependencies. */
  isInRecap({ section }: Passage): boolean {
    if (!section) return false;
    return cached(
      this.recaps,
      section,
      () => this.isInRecap(section) || (section.heading?.depth !== 1 && isRecap(this.titleOf(section))),
    );
  }

  /** The link label, alone on its line, whose list a passage is in. Empty when there is none. */
  labelAbove({ outer, group, form }: Passage): string {
    if (form === 'row' || form === 'heading') return '';
    const inherited =
      outer && cached(this.labels, outer, () => this.labelAbove(outer) || this.emptyLabel(outer.content, 0));
    if (group.isWrapped) return inherited ?? '';
    return inherited || (form === 'item' ? this.labelBefore(group) : '');
  }

  private labelBefore(group: Group): string {
    return cached(this.labels, group, () => {
      let at = group.index - 1;
      // Few blocks stand between a label and its list, and a bound keeps many lists in a row linear.
      while (at > 0 && group.index - at < 8 && isAttached(group.siblings[at] as Block)) at--;
      const block = group.siblings[at];
      return block?.type === 'paragraph' ? this.emptyLabel(block, -1) : '';
    });
  }

  private emptyLabel(paragraph: Range, lineIndex: number): string {
    const line = linesOf(this.document.visible, paragraph).at(lineIndex);
    if (!line || !/[:*_]$/.test(visibleAt(this.document, line))) return '';
    const rest = soleOpeningOf(this.scanner, this.document.visible, line)?.rest ?? line;
    const { name = '', value } = labelOf(this.document, rest) ?? {};
    return value && value.start === value.end && this.vocabulary.linkLabel(name) === 'always' ? name : '';
  }
}
