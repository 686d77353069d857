// The small pieces that stand for an item or a state, alike in every view. Colour is never the only sign.
import type { Severity, Summary, TestStatus } from '../../model/result.js';
import type { PageTest } from '../page-data.js';
import { moreButton } from './batches.js';
import type { Choice } from './choice.js';
import { button, type Child, el } from './dom.js';
import { words } from './words.js';
import type { ShownItem } from './workspace.js';

export type Tone = 'good' | 'bad' | 'warn' | 'info' | 'quiet';

export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note'];
export const SEVERITY_TONES: Readonly<Record<Severity, Tone>> = { error: 'bad', warning: 'warn', note: 'info' };
export const STATUSES: readonly TestStatus[] = ['passed', 'failed', 'skipped', 'written', 'absent'];
export const STATUS_SIGNS: Readonly<Record<TestStatus, { tone: Tone; sign: string }>> = {
  passed: { tone: 'good', sign: '✓' },
  failed: { tone: 'bad', sign: '✕' },
  skipped: { tone: 'warn', sign: '–' },
  written: { tone: 'info', sign: '•' },
  absent: { tone: 'quiet', sign: '○' },
};

export function badge(tone: Tone, text: string): HTMLElement {
  return el('span', `badge ${tone}`, text);
}

export function statusBadge(status: TestStatus): HTMLElement {
  const { tone, sign } = STATUS_SIGNS[status];
  return badge(tone, `${sign} ${words.statuses[status]}`);
}

export function countBadges(summary: Summary): HTMLElement[] {
  return SEVERITIES.flatMap((severity) => {
    const count = summary[`${severity}s`];
    return count > 0 ? badge(SEVERITY_TONES[severity], words.count[severity](count)) : [];
  });
}

/** Such as `open` and `optional`. */
export function progressBadges({ retired, done, optional }: ShownItem): Child {
  return [
    retired && badge('quiet', words.retired),
    done !== undefined && (done ? badge('good', words.done) : badge('quiet', words.open)),
    optional && badge('quiet', words.optional),
  ];
}

function sign(tone: Tone, text: string, label: string): HTMLElement {
  return el('span', { class: `sign ${tone}`, role: 'img', 'aria-label': label, title: label, 'data-sign': text });
}

function statusSign(status: TestStatus): HTMLElement {
  return sign(STATUS_SIGNS[status].tone, STATUS_SIGNS[status].sign, words.statuses[status]);
}

export function testLine({ name, status, place }: PageTest): HTMLElement {
  return el('div', 'test', statusSign(status), el('div', '', name, el('div', 'place', place)));
}

/** An item's ID, with signs for its worst finding and its test status. */
export function signedId(entry: ShownItem): Child {
  const { status, findings, done } = entry;
  const worst = findings[0]?.severity;
  return [
    el('span', 'id', entry.label),
    // A failed test is itself an error, and one red sign is enough.
    worst && worst !== 'note' && status !== 'failed' && sign(SEVERITY_TONES[worst], '!', words.severities[worst]),
    status && statusSign(status),
    done && sign('good', '✓', words.done),
  ];
}

export function classesOf(entry: ShownItem): string {
  return `role-${entry.kind.role}${entry.place ? '' : ' undefined'}${entry.retired ? ' retired' : ''}`;
}

const chipEntries = new WeakMap<Element, ShownItem>();

export function chip(entry: ShownItem, choice: Choice): HTMLElement {
  const attributes = {
    class: `chip ${classesOf(entry)}`,
    title: entry.place ? entry.title || entry.id : words.notDefined,
    'aria-pressed': entry === choice.entry,
  };
  const element = button(attributes, (event) => choice.click(entry, event), signedId(entry));
  chipEntries.set(element, entry);
  return element;
}

export function markChosenChips(within: Element, choice: Choice): void {
  for (const element of within.querySelectorAll('.chip')) {
    element.setAttribute('aria-pressed', String(chipEntries.get(element) === choice.entry));
  }
}

/** The first `limit` values, and a button for more. */
export function folded<Value>(
  look: string,
  values: readonly Value[],
  limit: number,
  draw: (value: Value) => HTMLElement,
): HTMLElement {
  const element = el('div', look);
  const extend = (count: number): HTMLElement | undefined => {
    element.querySelector(':scope > .more')?.remove();
    const start = element.childElementCount;
    const batch = values.slice(start, start + count).map(draw);
    for (const each of batch) element.append(each);
    const left = values.length - start - batch.length;
    if (left > 0) element.append(moreButton('link', words.more(left), extend));
    return batch[0];
  };
  extend(limit);
  return element;
}

export function chips(entries: readonly ShownItem[], choice: Choice, limit: number): HTMLElement {
  return folded('chips', entries, limit, (entry) => chip(entry, choice));
}
