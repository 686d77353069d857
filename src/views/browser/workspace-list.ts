import type { PageWorkspace } from '../page-data.js';
import { Batches, matcher, searchBox } from './controls.js';
import { coverageBar, shareOf } from './coverage.js';
import { button, el } from './dom.js';
import { badge, countBadges } from './marks.js';
import { figure, words } from './words.js';
import { searchable } from './workspace.js';

const SEARCH_FROM = 7;

/** The table of a report's workspaces. `current` says which one is open. */
export function workspaceList(
  workspaces: readonly PageWorkspace[],
  current: () => PageWorkspace,
  open: (workspace: PageWorkspace) => void,
): { element: HTMLElement; update(): void } {
  const rows = new WeakMap<Element, PageWorkspace>();
  const body = el('tbody');
  const mark = (row: Element): void => row.setAttribute('aria-current', String(rows.get(row) === current()));
  const batches = new Batches<PageWorkspace>(body, (workspace) => {
    const { root, description, items, coverage, summary, findings } = workspace;
    const shares = coverage.map((each) =>
      el(
        'span',
        'mini',
        `${each.from} → ${each.to}`,
        coverageBar(each),
        el('span', shareOf(each).tone === 'bad' ? 'short' : '', `${shareOf(each).share}%`),
      ),
    );
    const name = button('link', () => open(workspace), root);
    const row = el(
      'tr',
      '',
      el('th', { scope: 'row' }, name, ' ', el('span', 'small', description.split(' · ')[0])),
      el('td', '', el('div', 'badges', findings.length > 0 ? countBadges(summary) : badge('good', words.clean))),
      el('td', 'number', figure(items.filter(({ place }) => place).length)),
      el('td', '', el('div', 'minis', shares)),
    );
    rows.set(row, workspace);
    mark(row);
    return row;
  });
  const filter = (): void => {
    const matches = matcher(search);
    const found = workspaces.filter(({ root, description }) => matches(searchable(`${root} ${description}`)));
    batches.show(found, workspaces.length, words.noMatch);
  };
  const search = searchBox(words.searchWorkspaces, filter);
  filter();
  const headers = [words.workspace, words.views.findings, words.items, words.coverage].map((text, column) =>
    el('th', { scope: 'col', class: column === 2 ? 'number' : undefined }, text),
  );
  const element = el(
    'section',
    { class: 'card workspaces', 'aria-label': words.workspaces },
    workspaces.length >= SEARCH_FROM && el('div', 'toolbar', search, batches.tally),
    el('div', 'scroller', el('table', '', el('thead', '', el('tr', '', headers)), body), batches.footer),
  );
  return { element, update: () => [...body.children].forEach(mark) };
}
