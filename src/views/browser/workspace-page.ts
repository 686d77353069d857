import { groupBy } from '../../model/collections.js';
import type { PageWorkspace } from '../page-data.js';
import { type Address, writeAddress } from './address.js';
import { Choice } from './choice.js';
import { coverageCards } from './coverage.js';
import { detailsPanel } from './details.js';
import { el, fill } from './dom.js';
import { findingsView } from './findings-view.js';
import { GraphView } from './graph-view.js';
import { markChosenChips } from './marks.js';
import { matrixView } from './matrix-view.js';
import { Tabs } from './tabs.js';
import { figure, words } from './words.js';
import { linkWorkspace, type Workspace } from './workspace.js';

function heading({ root, description, kinds, items }: Workspace): HTMLElement {
  const byKind = groupBy(
    items.filter(({ place }) => place),
    ({ kind }) => kind,
  );
  const counts = kinds.flatMap((kind) => {
    const count = byKind.get(kind)?.length;
    const attributes = { class: `key role-${kind.role}`, title: words.roles[kind.role] };
    return count ? el('span', attributes, `${figure(count)} ${kind.name}`) : [];
  });
  return el(
    'div',
    'spread heading',
    el('h2', '', root, ' ', el('small', '', description)),
    el('div', 'keys small', counts),
  );
}

/** All that the report shows of one workspace, drawn into `slot`. */
export class WorkspacePage {
  private readonly element: HTMLElement;
  private readonly choice = new Choice();
  private readonly details = detailsPanel(this.choice);
  private readonly tabs: Tabs;
  private graph: GraphView | undefined;
  /** Where the focus was when an item was last chosen outside the details. */
  private origin: Element | null = null;

  constructor(source: PageWorkspace, address: Address, slot: HTMLElement) {
    const { choice, details } = this;
    const workspace = linkWorkspace(source);
    const { root, findings, summary, items } = workspace;
    const remember = (): void =>
      writeAddress({ workspace: root, view: this.tabs.current, kind: choice.entry?.kind.name, item: choice.entry?.id });
    const tone = summary.errors > 0 ? 'bad' : summary.warnings > 0 ? 'warn' : 'quiet';
    const count = el('span', `badge ${tone}`, figure(findings.length));
    const drawGraph = (): HTMLElement => {
      this.graph = new GraphView(workspace, choice);
      return this.graph.element;
    };
    const views = [
      { name: 'graph', label: words.views.graph, draw: drawGraph, onShown: () => this.graph?.reveal() },
      { name: 'matrix', label: words.views.matrix, draw: () => matrixView(workspace, choice) },
      { name: 'findings', label: [words.views.findings, ' ', count], draw: () => findingsView(workspace, choice) },
    ];
    this.tabs = new Tabs(views, remember);
    const body = el('div', 'panes', this.tabs.element, details);
    this.element = el('div', 'workspace', heading(workspace), coverageCards(workspace, choice), body);
    fill(slot, this.element);
    choice.onOpen = () => details.focus();
    choice.onChange(() => {
      if (!details.contains(document.activeElement)) this.origin = document.activeElement;
      markChosenChips(this.element, choice);
      remember();
    });
    choice.set(items.find(({ id, kind }) => id === address.item && kind.name === (address.kind ?? kind.name)));
    const first = summary.errors > 0 || items.length === 0 ? 'findings' : 'graph';
    this.tabs.open(views.find(({ name }) => name === address.view)?.name ?? first);
  }

  search(): void {
    this.inView('input[type="search"]')?.focus();
  }

  /** From the details back to the view; from the view, to nothing chosen. */
  back(): void {
    if (!this.details.contains(document.activeElement)) this.choice.set(undefined);
    else (this.inView('.node[tabindex="0"]') ?? (this.origin as HTMLElement | null))?.focus();
  }

  private inView(selector: string): HTMLElement | null {
    return this.element.querySelector(`#view-${this.tabs.current} ${selector}`);
  }
}
