import type { PageTest } from '../page-data.js';
import type { Choice } from './choice.js';
import { button, type Child, el, fill } from './dom.js';
import { badge, chips, classesOf, folded, progressBadges, SEVERITY_TONES, statusBadge, testLine } from './marks.js';
import { drawRichText } from './rich-text.js';
import { figure, words } from './words.js';
import { byKind, reach, type ShownItem } from './workspace.js';

const CHIPS_SHOWN = 24;
const NOTES_SHOWN = 20;

function section(title: string, count: number | undefined, body: Child): Child {
  const heading = el('h3', '', title, count !== undefined && el('span', 'count', figure(count)));
  return count !== 0 && el('section', '', heading, body);
}

function notes<Note>(title: string, all: readonly Note[], draw: (note: Note) => HTMLElement): Child {
  return section(title, all.length, folded('notes', all, NOTES_SHOWN, draw));
}

function stateBadges(entry: ShownItem): Child {
  return [
    !entry.place && badge('bad', words.notDefined),
    progressBadges(entry),
    entry.status && statusBadge(entry.status),
    entry.gaps?.map((gap) => badge('warn', gap)),
  ];
}

function describe(entry: ShownItem, choice: Choice): Child {
  const { workspace, definition } = entry;
  const linked = (title: string, entries: readonly ShownItem[]): Child =>
    section(title, entries.length, chips(entries, choice, CHIPS_SHOWN));
  const along = (direction: 'upstream' | 'downstream'): ShownItem[] =>
    [...reach(entry, direction)].slice(1).sort(byKind);
  return [
    el(
      'div',
      'spread',
      el('span', `key noun ${classesOf(entry)}`, entry.kind.noun),
      button(
        { class: 'icon', 'aria-label': words.close },
        (event) => choice.set(undefined, event.currentTarget as HTMLElement),
        '✕',
      ),
    ),
    el('h2', '', entry.label),
    entry.title && el('p', 'title', entry.title),
    entry.place && el('p', 'place', entry.place),
    el('div', 'badges', stateBadges(entry)),
    notes(words.views.findings, entry.findings, ({ severity, rule, message }) =>
      el('div', `note ${SEVERITY_TONES[severity]}`, el('code', 'rule', rule), message),
    ),
    notes(words.tests, entry.tests ?? [], (index) => testLine(workspace.tests[index] as PageTest)),
    notes(words.code, entry.code ?? [], (index) => el('div', 'place', workspace.code[index])),
    linked(words.upstream, along('upstream')),
    linked(words.downstream, along('downstream')),
    linked(words.waitsFor, entry.waitsFor),
    linked(words.awaitedBy, entry.awaitedBy),
    definition && section(words.definition, undefined, el('div', 'rich', definition.map(drawRichText))),
  ];
}

function guide(): Child {
  const keys = words.keys.map(([key, use]) => [el('dt', '', el('kbd', '', key)), el('dd', '', use)]);
  return [el('p', 'hint', words.hint), el('dl', 'shortcuts', keys)];
}

/** The panel that says all that is known of the chosen item. */
export class DetailsPanel {
  readonly element = el('aside', { class: 'card details', 'aria-label': words.details, tabindex: -1 });

  constructor(private readonly choice: Choice) {
    this.draw();
  }

  draw(): void {
    const { element, choice } = this;
    fill(element, choice.entry ? describe(choice.entry, choice) : guide());
    element.classList.toggle('open', choice.entry !== undefined);
    element.scrollTop = 0;
  }
}
