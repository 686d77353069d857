import { groupBy } from '../../model/collections.js';
import { visit } from './address.js';
import { Choice } from './choice.js';
import { coverageCards } from './coverage.js';
import { DetailsPanel } from './details.js';
import { button, type Child, el, focusInSight, isInSight, scrollToShow } from './dom.js';
import { findingsTab } from './findings-view.js';
import { GraphView } from './graph-view.js';
import { markChosenChips } from './marks.js';
import { matrixTab } from './matrix-view.js';
import { standingLine } from './standing.js';
import { type Screen, Tabs } from './tabs.js';
import { figure, words } from './words.js';
import { placeOf, type ShownItem, type ShownWorkspace } from './workspace.js';

function kindCounts({ kinds, items }: ShownWorkspace): Child {
  const byKind = groupBy(
    items.filter(({ place }) => place),
    ({ kind }) => kind,
  );
  return kinds.map((kind) => {
    const count = byKind.get(kind)?.length;
    const attributes = { class: `key role-${kind.role}`, title: kind.noun };
    return !!count && el('span', attributes, `${kind.label}: ${figure(count)}`);
  });
}

/** All that the report shows of one workspace. */
export class WorkspaceScreen implements Screen {
  readonly element: HTMLElement;
  private readonly title: HTMLElement;
  private readonly choice: Choice;
  private readonly details: DetailsPanel;
  private readonly tabs: Tabs;
  /** What stands for the chosen item outside the details: the focus returns to it. */
  private anchor: HTMLElement | undefined;

  constructor(
    private readonly workspace: ShownWorkspace,
    entry: ShownItem | undefined,
    view: string | undefined,
    toOverview: (() => void) | undefined,
  ) {
    const choice = new Choice(entry, {
      onChange: (previous, source) => this.follow(previous, source),
      onOpen: () => this.details.element.focus(),
    });
    this.choice = choice;
    this.details = new DetailsPanel(choice);
    const graphTab = { name: 'graph', label: words.views.graph, draw: () => new GraphView(workspace, choice) };
    const usual = workspace.standing.findings.errors > 0 || workspace.items.length === 0 ? 'findings' : 'graph';
    this.tabs = new Tabs(
      [graphTab, matrixTab([workspace], choice), findingsTab([workspace], choice)],
      [view, usual],
      () => {
        this.remember();
        this.anchor = this.locate(choice.entry);
        // The arrow keys may go on to the next tab, which must stay in sight.
        if (!this.tabs.handle.matches(':focus-visible')) scrollToShow(this.anchor);
      },
    );
    this.title = el('h2', { tabindex: -1 }, workspace.name, ' ', el('small', '', workspace.description));
    this.element = el(
      'div',
      'screen',
      el('div', 'heading', toOverview && button('plain up', toOverview, words.overview), this.title),
      el('div', 'spread wraps', standingLine(workspace), el('div', 'keys small', kindCounts(workspace))),
      coverageCards(workspace, choice),
      el('div', 'panes', this.tabs.element, this.details.element),
    );
  }

  enter(takesFocus: boolean): void {
    this.anchor = this.locate(this.choice.entry);
    // The summary stays in sight when the item is.
    if (this.anchor && !isInSight(this.anchor)) this.anchor.scrollIntoView({ block: 'center', inline: 'nearest' });
    if (takesFocus) focusInSight(this.anchor ?? this.title);
  }

  /** From the details back to the view; from the view, to nothing chosen. */
  escape(): void {
    if (this.details.element.contains(document.activeElement)) focusInSight(this.anchor ?? this.tabs.handle);
    else if (this.choice.entry) this.choice.set(undefined);
  }

  private locate(entry: ShownItem | undefined): HTMLElement | undefined {
    return (entry && this.tabs.view.locate?.(entry)) ?? undefined;
  }

  private remember(): void {
    visit(placeOf(this.workspace, this.tabs.name, this.choice.entry));
  }

  /** Shows a new choice everywhere, and leaves the focus where it can be seen. */
  private follow(previous: ShownItem | undefined, clicked: HTMLElement | undefined): void {
    const { entry } = this.choice;
    const source = clicked ?? (document.activeElement as HTMLElement);
    const isFromDetails = this.details.element.contains(source);
    this.details.draw();
    this.tabs.view.refresh?.();
    markChosenChips(this.element, this.choice);
    this.remember();
    if (!entry) {
      const back = this.anchor?.isConnected ? this.anchor : this.locate(previous);
      if (!source.isConnected) focusInSight(back ?? this.tabs.handle);
    } else if (isFromDetails) {
      this.anchor = this.locate(entry) ?? this.anchor;
      scrollToShow(this.anchor);
      this.details.element.focus();
    } else {
      // A list does not jump away from the reader who chose something in it.
      this.anchor = source.closest('.matrix, .findings') ? source : (this.locate(entry) ?? source);
      focusInSight(this.anchor);
    }
  }
}
