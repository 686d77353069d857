import { groupBy } from '../../model/collections.js';
import { summarize } from '../../model/result.js';
import type { Role } from '../../model/workspace.js';
import type { PageTest } from '../page-data.js';
import type { Choice } from './choice.js';
import { data } from './data.js';
import { type Child, el } from './dom.js';
import { badge, chips, countBadges, folded, statusBadge, testLine } from './marks.js';
import type { ShownRow } from './matrix-rows.js';
import { words } from './words.js';
import { byKind, type ShownItem } from './workspace.js';

const CHIPS_IN_CELL = 6;
const LINES_IN_CELL = 3;

export interface Column {
  header: string;
  /** Its share of the table's width, against the others'. */
  width: number;
  /** It is drawn even when no row fills it. */
  isAlwaysShown?: boolean;
  isFilled(row: ShownRow): boolean;
  draw(row: ShownRow): Child;
}

/** The failed ones first, so that folding the list hides none of them behind a pass. */
export function testsIn(row: ShownRow): PageTest[] {
  const tests = row.tests.map((index) => row.entry.workspace.tests[index] as PageTest);
  return tests.sort((a, b) => Number(b.status === 'failed') - Number(a.status === 'failed'));
}

export function codeIn({ entry }: ShownRow): string[] {
  return (entry.row ?? entry).code?.map((index) => entry.workspace.code[index] as string) ?? [];
}

/** The IDs that it cites, and that nothing defines. */
export const looseEndsIn = ({ linked }: ShownRow): ShownItem[] => linked.filter(({ place }) => !place);

function linkColumn(header: string, roles: readonly Role[], choice: Choice): Column {
  const itemsIn = ({ linked }: ShownRow): ShownItem[] =>
    linked.filter(({ kind, place }) => place && roles.includes(kind.role));
  const placesIn = ({ entry }: ShownRow): string[] => [
    ...new Set(entry.row?.citedIn?.flatMap(({ role, place }) => (roles.includes(role) ? place : []))),
  ];
  return {
    header,
    width: 2,
    isFilled: (row) => itemsIn(row).length + placesIn(row).length > 0,
    draw: (row) => [
      chips(itemsIn(row).sort(byKind), choice, CHIPS_IN_CELL),
      placesIn(row).map((place) => el('div', 'place', place)),
    ],
  };
}

const testsColumn: Column = {
  header: words.tests,
  width: 4,
  isFilled: ({ entry, tests }) => !!entry.status || tests.length > 0,
  draw(row) {
    const { status } = row.entry;
    const below = (row.entry.row?.tests?.length ?? 0) - row.tests.length;
    return [
      el('div', 'badges', status && statusBadge(status), below > 0 && el('span', 'small', words.testsBelow(below))),
      folded('lines', testsIn(row), LINES_IN_CELL, testLine),
    ];
  },
};

/** Its own gaps and findings, then the gaps of the items in its cells. Those upstream are left to a goal's row. */
function gapsColumn(choice: Choice): Column {
  const othersIn = ({ entry: { kind }, linked }: ShownRow): { gap: string; each: ShownItem }[] =>
    linked
      .filter((each) => kind.role === 'goal' || each.kind.rank > kind.rank)
      .flatMap((each) => each.gaps?.map((gap) => ({ gap, each })) ?? []);
  const named = (label: HTMLElement, entries: readonly ShownItem[]): Child =>
    entries.length > 0 && el('div', 'badges', label, chips(entries, choice, CHIPS_IN_CELL));
  return {
    header: words.columns.gaps,
    width: 2,
    isAlwaysShown: true,
    isFilled: (row) =>
      !!row.entry.gaps || row.entry.findings.length + othersIn(row).length + looseEndsIn(row).length > 0,
    draw: (row) => [
      el(
        'div',
        'badges',
        row.entry.gaps?.map((gap) => badge('warn', gap)),
        countBadges(summarize(row.entry.findings)),
      ),
      [...groupBy(othersIn(row), ({ gap }) => gap)].map(([gap, group]) =>
        named(
          el('span', 'small', words.labelled(gap)),
          group.map(({ each }) => each),
        ),
      ),
      named(el('span', 'small', words.labelled(words.notDefined)), looseEndsIn(row)),
    ],
  };
}

/** Every column that a matrix may have, after that of the items themselves. */
export function allColumns(choice: Choice): Column[] {
  const fields = data.fields.map(
    (header, index): Column => ({
      header,
      width: 1.5,
      isAlwaysShown: true,
      isFilled: ({ entry }) => !!entry.row?.fields?.[index],
      draw: ({ entry }) => entry.row?.fields?.[index],
    }),
  );
  return [
    ...fields,
    linkColumn(words.columns.related, ['goal', 'criterion', 'risk', 'context'], choice),
    linkColumn(words.columns.design, ['decision', 'contract'], choice),
    { ...linkColumn(words.columns.tasks, ['task'], choice), width: 2.6 },
    {
      header: words.code,
      width: 2.2,
      isFilled: (row) => codeIn(row).length > 0,
      draw: (row) => folded('lines', codeIn(row), LINES_IN_CELL, (place) => el('div', 'place', place)),
    },
    { ...linkColumn(words.columns.cases, ['test'], choice), width: 3.4 },
    testsColumn,
    gapsColumn(choice),
  ];
}
