import { Batches } from './batches.js';
import type { Choice } from './choice.js';
import { Menu, searchBox } from './controls.js';
import { el, fill, styled } from './dom.js';
import { chip, progressBadges, STATUSES } from './marks.js';
import { allColumns, type Column, codeIn, looseEndsIn, testsIn } from './matrix-columns.js';
import { rowsOf, type ShownRow } from './matrix-rows.js';
import { matching } from './search.js';
import type { Tab, TabView } from './tabs.js';
import { words } from './words.js';
import { ownStatusOf, type ShownItem, type ShownWorkspace } from './workspace.js';

const SUBJECT_WIDTH = 6;

type RowFilter = [value: string, name: string, passes: (row: ShownRow) => boolean];

/** Each judges a row by its own item, so it leaves the very items that a card counts. */
const FILTERS: readonly RowFilter[] = [
  ['', words.everything, ({ standing }) => standing !== 'cell'],
  ['requirements', words.requirementsOnly, ({ standing }) => standing === 'requirement'],
  ['gaps', words.withGaps, (row) => !!row.entry.gaps || looseEndsIn(row).length > 0],
  ['findings', words.withFindings, ({ entry }) => entry.findings.length > 0],
  ...STATUSES.map(
    (status): RowFilter => [
      status,
      words.withStatus(words.statuses[status]),
      ({ entry }) => ownStatusOf(entry) === status,
    ],
  ),
];

/** A row, or a line that says what the rows under it belong to. */
type TableLine = { row: ShownRow; isContext?: true } | { row?: undefined; caption: string };

function searchTextOf(row: ShownRow): string {
  const { entry, goal, linked } = row;
  const items = [entry, ...linked, goal?.entry].map((each) => each?.searchText);
  const tests = testsIn(row).flatMap(({ name, place }) => [name, place]);
  return [...items, ...(entry.row?.fields ?? []), ...tests, ...codeIn(row)].join(' ');
}

function linesOf(found: readonly ShownRow[], namesWorkspaces: boolean): TableLine[] {
  return found.flatMap((row, index): TableLine[] => {
    const last = found[index - 1];
    const { workspace } = row.entry;
    const isFirst = last?.entry.workspace !== workspace;
    const lines: (TableLine | false | undefined)[] = [
      namesWorkspaces && isFirst && { caption: workspace.name },
      !isFirst && last.standing === 'requirement' && row.standing !== 'requirement' && { caption: words.others },
      row.goal && row.goal !== (last?.goal ?? last) && { row: row.goal, isContext: true },
      { row },
    ];
    return lines.flatMap((line) => line || []);
  });
}

class MatrixView implements TabView {
  readonly element: HTMLElement;
  private readonly rows: ShownRow[];
  private readonly head = el('tr');
  private readonly body = el('tbody');
  private readonly batches = new Batches<TableLine>(this.body, (line) => this.draw(line));
  private readonly search = searchBox(words.search, () => this.filter(), 'rows');
  private readonly show = new Menu(words.show, () => this.filter(), 'show');
  private columns: Column[] = [];

  constructor(
    private readonly workspaces: readonly ShownWorkspace[],
    private readonly choice: Choice,
  ) {
    this.rows = workspaces.flatMap(rowsOf);
    this.filter();
    this.element = el(
      'div',
      '',
      el('div', 'toolbar', this.search, this.show.element, this.batches.tally),
      workspaces.map(({ name, refusal }) => refusal && el('p', 'notice warn', words.directOnly(name, refusal))),
      el('table', 'list matrix', el('thead', '', this.head), this.body),
      this.batches.footer,
    );
  }

  locate(entry: ShownItem): HTMLElement | null | undefined {
    const line =
      this.batches.find(({ row }) => row?.entry === entry) ??
      this.batches.find((each) => !!each.row?.linked.includes(entry) && !('isContext' in each));
    return line?.querySelector<HTMLElement>('[aria-pressed="true"]') ?? line?.querySelector<HTMLElement>('.chip');
  }

  private filter(): void {
    const searched = matching(this.rows, this.search.value, searchTextOf);
    this.show.offer(FILTERS.map(([value, name, passes]) => [value, name, searched.filter(passes).length]));
    const passes = FILTERS.find(([value]) => value === this.show.value)?.[2] ?? (() => false);
    const found = searched.filter(passes);
    this.columns = allColumns(this.choice).filter(
      ({ isAlwaysShown, isFilled }) => isAlwaysShown || found.some(isFilled),
    );
    const all = [{ header: words.item, width: SUBJECT_WIDTH }, ...this.columns];
    const whole = all.reduce((sum, { width }) => sum + width, 0);
    const headers = all.map(({ header, width }) =>
      styled(el('th', { scope: 'col' }, header), { width: `${(100 * width) / whole}%` }),
    );
    fill(this.head, headers).hidden = found.length === 0;
    const whenNone = this.rows.length > 0 ? words.noMatch : words.noItems;
    this.batches.show(linesOf(found, this.workspaces.length > 1), words.rows(found.length), whenNone);
  }

  private draw(line: TableLine): HTMLElement {
    const colspan = this.columns.length + 1;
    if (!line.row) return el('tr', 'caption', el('td', { colspan }, line.caption));
    const { row, isContext } = line;
    const { entry } = row;
    const subject = el('div', 'subject', chip(entry, this.choice), el('span', '', entry.title, progressBadges(entry)));
    if (isContext) return el('tr', 'context', el('th', { scope: 'row', colspan }, subject));
    const cells = this.columns.map(({ header, isFilled, draw }) =>
      el('td', { 'data-column': header }, isFilled(row) && el('div', 'lines', draw(row))),
    );
    const look = row.goal ? 'under' : entry.kind.role === 'goal' ? 'goal' : '';
    return el('tr', look, el('th', { scope: 'row' }, subject), cells);
  }
}

export function matrixTab(workspaces: readonly ShownWorkspace[], choice: Choice): Tab {
  return { name: 'matrix', label: words.views.matrix, draw: () => new MatrixView(workspaces, choice) };
}
