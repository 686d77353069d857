import { Batches } from './batches.js';
import { searchBox } from './controls.js';
import { data } from './data.js';
import { type Child, el } from './dom.js';
import { matching } from './search.js';
import { findingBadges, finishBadge, measuresOf, miniMeasure } from './standing.js';
import type { TabView } from './tabs.js';
import { words } from './words.js';
import type { ShownWorkspace } from './workspace.js';

function cellsOf(standing: ShownWorkspace['standing']): Child {
  const totals = measuresOf(data.totals);
  const measures = measuresOf(standing).filter((_, index) => totals[index]?.total);
  return [
    measures.map((measure) => el('td', { 'data-column': words.measures[measure.name] }, miniMeasure(measure))),
    el('td', '', findingBadges(standing)),
  ];
}

function searchTextOf({ root, description, toArchive }: ShownWorkspace): string {
  return `${root} ${description} ${toArchive ? words.toArchive : ''}`;
}

/** A row for each workspace, as `tracelint status` has them. */
export class FeaturesView implements TabView {
  readonly element: HTMLElement;
  private readonly batches: Batches<ShownWorkspace>;

  constructor(workspaces: readonly ShownWorkspace[], open: (workspace: ShownWorkspace) => void) {
    const body = el('tbody');
    const hasDialects = new Set(workspaces.map(({ dialect }) => dialect)).size > 1;
    this.batches = new Batches(body, (workspace) => {
      const { root, dialect, standing } = workspace;
      const name = [el('button', 'link', root), hasDialects && el('span', 'small', dialect), finishBadge(workspace)];
      const row = el('tr', '', el('th', { scope: 'row' }, el('div', 'feature', name)), cellsOf(standing));
      row.addEventListener('click', () => open(workspace));
      return row;
    });
    const filter = (): void => {
      const found = matching(workspaces, search.value, searchTextOf);
      this.batches.show(found, words.shown(found.length, workspaces.length), words.noMatch);
    };
    const search = searchBox(words.searchFeatures, filter, 'features');
    filter();
    const measured = measuresOf(data.totals).flatMap(({ name, total }) => (total > 0 ? words.measures[name] : []));
    const headers = [words.feature, ...measured, words.views.findings].map((text) => el('th', { scope: 'col' }, text));
    const totals = el('tr', '', el('th', { scope: 'row' }, words.allFeatures), cellsOf(data.totals));
    this.element = el(
      'div',
      '',
      el('div', 'toolbar', search, this.batches.tally),
      el('table', 'list features', el('thead', '', el('tr', '', headers)), body, el('tfoot', '', totals)),
      this.batches.footer,
    );
  }

  linkTo(workspace: ShownWorkspace | undefined): HTMLElement | null | undefined {
    return this.batches.find((each) => each === workspace)?.querySelector('button');
  }
}
