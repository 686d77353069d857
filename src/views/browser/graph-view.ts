import { groupBy } from '../../model/collections.js';
import type { Choice } from './choice.js';
import { checkbox, searchBox } from './controls.js';
import { button, type Child, el, fill } from './dom.js';
import { Drawing } from './graph-drawing.js';
import { partsOf } from './graph-parts.js';
import { chips } from './marks.js';
import { matching, unpadded } from './search.js';
import type { TabView } from './tabs.js';
import { words } from './words.js';
import { chainOf, type ShownItem, type ShownWorkspace } from './workspace.js';

const MATCHES_SHOWN = 20;
const COLUMN_SIZE = 100;

/** Draws one part of the workspace or, when the chosen item's chain leaves its part, that chain alone. */
export class GraphView implements TabView {
  readonly element: HTMLElement;
  private readonly parts: ShownItem[][];
  private readonly order: Map<ShownItem, number>;
  private readonly stage = el('div', 'scroller');
  private readonly pager = el('span', 'pager');
  private readonly matches = el('div', 'matches');
  private readonly footer = el('div', 'list-end');
  private readonly search = searchBox(words.search, () => this.listMatches());
  private readonly chainOnly = checkbox(words.chainOnly, () => this.refresh(), 'chain');
  private drawing: Drawing | undefined;
  private part = 0;

  constructor(
    private readonly workspace: ShownWorkspace,
    private readonly choice: Choice,
  ) {
    this.parts = partsOf(workspace.items);
    this.order = new Map(this.parts.flat().map((entry, index) => [entry, index]));
    const toolbar = el('div', 'toolbar', this.search, this.chainOnly.element, this.pager);
    this.element = el('div', '', toolbar, this.matches, this.stage, this.footer);
    this.search.addEventListener('keydown', (event) => {
      const [first] = event.key === 'Enter' && !event.isComposing ? this.found() : [];
      if (!first) return;
      event.preventDefault();
      choice.set(first);
    });
    this.refresh();
  }

  locate(entry: ShownItem): HTMLElement | undefined {
    return this.drawing?.nodeOf(entry);
  }

  /** An exact ID comes first. */
  private found(): ShownItem[] {
    const typed = unpadded(this.search.value.trim());
    const found = typed ? matching(this.workspace.items, this.search.value, ({ searchText }) => searchText) : [];
    return [...new Set([...found.filter(({ id, label }) => [id, label].map(unpadded).includes(typed)), ...found])];
  }

  private listMatches(): void {
    const found = this.found();
    const list = found.length > 0 ? chips(found, this.choice, MATCHES_SHOWN) : words.noMatch;
    fill(this.matches, this.search.value.trim() && list);
  }

  refresh(columnSize: number = COLUMN_SIZE): void {
    const chosen = this.choice.entry;
    if (chosen) this.part = this.parts.findIndex((part) => part.includes(chosen));
    const part = this.parts[this.part] as ShownItem[];
    const chain = chosen ? [...chainOf(chosen)] : [];
    const inPart = new Set(part);
    if (!chosen || (!this.chainOnly.input.checked && chain.every((entry) => inPart.has(entry)))) {
      this.draw(part);
      fill(this.pager, this.parts.length > 1 && this.partButtons());
      fill(this.footer, part.length === 0 && el('p', 'empty', words.noItems));
      return;
    }
    const shown = [...groupBy(chain, ({ kind }) => kind.rank).values()].flatMap((all) => all.slice(0, columnSize));
    this.draw(shown.sort((a, b) => (this.order.get(a) as number) - (this.order.get(b) as number)));
    const left = chain.length - shown.length;
    const more = (): void => {
      this.refresh(columnSize + COLUMN_SIZE);
      (this.footer.querySelector('button') ?? this.locate(chosen))?.focus();
    };
    fill(this.pager, el('span', 'tally', words.chainOf(chosen.label)));
    fill(this.footer, left > 0 && button('plain', more, `${words.showMore} (${words.more(left)})`));
  }

  private draw(entries: readonly ShownItem[]): void {
    if (this.drawing?.entries !== entries) {
      this.drawing = new Drawing(entries, this.choice);
      fill(this.stage, this.drawing.element);
    }
    this.drawing.light();
  }

  private partButtons(): Child {
    const { length } = this.parts;
    const turner = (step: number, label: string, sign: string): HTMLElement => {
      const turn = (): void => {
        this.part = (this.part + step + length) % length;
        if (this.choice.entry) this.choice.set(undefined);
        else this.refresh();
        this.pager.querySelectorAll('button')[step < 0 ? 0 : 1]?.focus();
      };
      return button({ class: 'icon', 'aria-label': label }, turn, sign);
    };
    return [
      turner(-1, words.previous, '‹'),
      el('span', 'tally', words.part(this.part + 1, length)),
      turner(1, words.next, '›'),
    ];
  }
}
