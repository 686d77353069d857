// The citations of a document of records. Where one stands decides whether it is declared: a link column, a labelled
// field, a checklist item or a matrix cell. Nothing is resolved here.
import { LIST_SIGN } from '../../lexicon/runs.js';
import type { ReportKind } from '../../lexicon/sections.js';
import { labelOf, normalizeLabel } from '../../markdown/fields.js';
import { visibleAt } from '../../markdown/walk.js';
import type { Document, Row, Table } from '../../model/document.js';
import type { Range } from '../../model/span.js';
import type { Columns } from './columns.js';
import type { Candidate, Reference } from './format.js';
import { opensWithId } from './opening.js';
import type { Page } from './page.js';
import type { Passage } from './passages.js';

/** Which IDs of a range are declared. `links`: all. `opening`: those that it starts with. `value`: all, if it holds nothing else. */
type CitingPlace = 'links' | 'opening' | 'value' | 'prose';

const SEPARATORS = new RegExp(String.raw`^(?:[\s*_\x60~[\]()→-]|<br ?\/?>|${LIST_SIGN}){0,200}$`, 'iu');
const MALFORMED = {
  en: 'this is no valid ID, so its row is not read; write it as the other rows write theirs',
  zh: '这不是合法的 ID，所在行未被读取；请按其他行的格式书写',
};

class PlaceReader {
  readonly references: Reference[] = [];
  private readonly document: Document;
  /** All before this offset has been read. */
  private done = 0;
  private report?: ReportKind;

  constructor(
    private readonly page: Page,
    private readonly matrixDeclares: boolean,
  ) {
    this.document = page.document;
  }

  /** Headers and HTML are part of no passage, and are read as prose. */
  readUpTo(offset: number): void {
    if (offset - this.done > 3) this.cite({ start: this.done, end: offset }, 'prose');
  }

  read(passage: Passage, candidate: Candidate | undefined): void {
    const { row, content, block, form, box } = passage;
    this.readUpTo(block.start);
    this.report = this.page.reportOf(passage) ?? (form === 'heading' ? this.page.reportUnder(passage) : undefined);
    if (row) {
      this.row(row, this.page.columnsOf(passage.group.block as Table), candidate);
      this.done = row.end;
      return;
    }
    const lineEnd = form === 'item' ? this.document.visible.indexOf('\n', content.start) : -1;
    this.done = lineEnd < 0 ? content.end : Math.min(lineEnd, content.end);
    if (candidate) this.citeOwnId(candidate);
    const line = { start: Math.min(candidate?.rest.start ?? content.start, this.done), end: this.done };
    const label = this.page.labelAbove(passage);
    if (label) this.cite(line, 'links', label);
    else if (box !== undefined && !candidate) this.cite(line, 'opening');
    else this.line(line);
  }

  private line(line: Range): void {
    const labelled = labelOf(this.document, line);
    if (!labelled) {
      this.cite(line, 'prose');
      return;
    }
    const { value, name } = labelled;
    const kind = this.page.vocabulary.linkLabel(name);
    const holdsLinks =
      kind === 'always' || (kind === 'ifIds' && opensWithId(this.page.scanner, this.document.visible, value));
    this.cite({ start: line.start, end: value.start }, 'prose');
    this.cite(value, holdsLinks ? 'links' : 'value', holdsLinks ? name : '');
  }

  private row({ cells }: Row, columns: Columns, candidate: Candidate | undefined): void {
    const { headers, idColumn, isLink } = columns;
    const hasLinkColumns = candidate !== undefined && isLink.some((link, column) => link && column !== idColumn);
    const firstCell =
      headers.length === 2 && !candidate && cells[0] ? normalizeLabel(visibleAt(this.document, cells[0])) : '';
    const rowLabel = firstCell && this.page.vocabulary.linkLabel(firstCell) === 'always' ? firstCell : undefined;
    const first = this.references.length;
    let afterFirstCell = first;
    cells.forEach((cell, column) => {
      const label = isLink[column] ? headers[column] : column === 1 ? rowLabel : undefined;
      const count = this.references.length;
      if (candidate && column === idColumn) {
        this.citeOwnId(candidate);
        this.cite(candidate.rest, 'prose');
      } else if (label !== undefined) this.cite(cell, 'links', label);
      else this.cite(cell, this.report === 'matrix' ? 'opening' : 'value', '', hasLinkColumns);
      if (column === idColumn && count === this.references.length && !this.report) this.citeMalformed(cell, columns);
      if (column === 0) afterFirstCell = this.references.length;
    });
    if (!this.matrixDeclares || candidate) return;
    const isDeclared = ({ strength }: Reference): boolean => strength === 'declared';
    const subjects = this.references
      .slice(first, afterFirstCell)
      .filter(isDeclared)
      .map(({ citation }) => citation);
    for (const reference of this.references.slice(afterFirstCell).filter(isDeclared)) reference.subjects = subjects;
  }

  private citeOwnId(opens: Candidate): void {
    const citation = { id: opens.id, start: opens.span.start, end: opens.span.end };
    this.references.push({
      citation,
      strength: opens.strength ?? 'mention',
      dependency: false,
      detached: undefined,
      within: undefined,
      opens,
    });
  }

  /** A row whose ID cannot be read would vanish unnoticed, so it is reported as an ID that nothing defines. */
  private citeMalformed(cell: Range, { idKind: kind }: Columns): void {
    const id = visibleAt(this.document, cell).replace(/^[*`]+|[*`]+$/g, '');
    if (!kind || !this.page.role.defines(kind) || !id.startsWith(`${kind}-`) || !/^(?=.*\d)[\w-]{1,40}$/.test(id))
      return;
    if (this.page.scanner.scan(this.document, cell, true).length > 0) return;
    const citation = { ...cell, id: { kind, id, key: id } };
    this.references.push({ citation, strength: 'mention', dependency: false, detached: 'apart', hint: MALFORMED });
  }

  private cite(range: Range, place: CitingPlace, label: string = '', isApart: boolean = false): void {
    const citations = this.page.scanner.scan(this.document, range, place === 'links');
    if (citations.length === 0) return;
    const isSeparator = (start: number, end: number): boolean =>
      start >= end || SEPARATORS.test(this.document.visible.slice(start, end));
    // How many it starts with.
    let [leading, end] = [place === 'links' ? citations.length : 0, range.start];
    for (const citation of place === 'opening' || place === 'value' ? citations : []) {
      if (!isSeparator(end, (citation.run ?? citation).start)) break;
      end = (citation.run ?? citation).end;
      leading++;
    }
    if (this.report === 'log' || (place === 'value' && !isSeparator(end, range.end))) leading = 0;
    const dependency = label !== '' && this.page.vocabulary.isDependencyLabel(label);
    const detached = this.report === 'log' ? 'log' : isApart || this.report ? 'apart' : undefined;
    citations.forEach((citation, index) => {
      this.references.push({
        citation,
        strength: index < leading ? 'declared' : 'mention',
        dependency,
        detached,
        within: undefined,
        opens: undefined,
      });
    });
  }
}

export function referencesByPlace(page: Page, candidates: readonly Candidate[], matrixDeclares: boolean): Reference[] {
  const reader = new PlaceReader(page, matrixDeclares);
  const opened = new Map(
    candidates.flatMap((candidate) => (candidate.strength ? [[candidate.passage, candidate]] : [])),
  );
  for (const passage of page.passages) reader.read(passage, opened.get(passage));
  reader.readUpTo(page.document.visible.length);
  return reader.references;
}
