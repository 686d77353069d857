import { groupBy } from '../../model/collections.js';
import { meets, percent } from '../../model/share.js';
import type { PageCoverage } from '../page-data.js';
import type { Choice } from './choice.js';
import { el, styled } from './dom.js';
import { chips, STATUS_SIGNS, STATUSES, type Tone } from './marks.js';
import { figure, words } from './words.js';
import { ownStatusOf, type ShownItem, type ShownWorkspace } from './workspace.js';

const MISSING_SHOWN = 1;

function shareOf({ total, missing, threshold }: PageCoverage): { covered: number; share: number; tone: Tone } {
  const covered = total - missing.length;
  const withinLimit = threshold === undefined && missing.length > 0 ? 'info' : 'good';
  return { covered, share: percent(covered, total), tone: meets(covered, total, threshold) ? withinLimit : 'bad' };
}

function coverageBar(coverage: PageCoverage): HTMLElement {
  const { from, to, threshold } = coverage;
  const { share, tone } = shareOf(coverage);
  return el(
    'span',
    { class: `bar ${tone}`, role: 'meter', 'aria-label': `${from} → ${to}`, 'aria-valuenow': share },
    styled(el('span', `part ${tone}`), { width: `${share}%` }),
    threshold !== undefined && styled(el('span', 'threshold'), { left: `${threshold}%` }),
  );
}

function coverageCard(coverage: PageCoverage, { items }: ShownWorkspace, choice: Choice): HTMLElement {
  const { from, to, total, threshold } = coverage;
  const { covered, share, tone } = shareOf(coverage);
  const missing = coverage.missing.map((index) => items[index] as ShownItem);
  const uncovered = el('div', 'missing', el('span', 'small', words.uncovered), chips(missing, choice, MISSING_SHOWN));
  const needs = threshold !== undefined && el('span', tone === 'bad' ? 'short' : '', words.needs(threshold));
  return el(
    'li',
    'card measure',
    el('div', 'spread', el('h3', '', `${from} → ${to}`), el('strong', tone === 'bad' ? 'short' : '', `${share}%`)),
    coverageBar(coverage),
    el('div', 'spread small', el('span', '', words.shown(covered, total)), needs),
    missing.length > 0 && uncovered,
  );
}

function testsCard({ items }: ShownWorkspace): HTMLElement | undefined {
  const counted = items.filter(ownStatusOf);
  if (counted.length === 0) return undefined;
  const kinds = [...new Set(counted.map(({ kind }) => kind.label))].join(' · ');
  const byStatus = groupBy(counted, ({ status }) => status);
  const shares = STATUSES.flatMap((status) => {
    const count = byStatus.get(status)?.length;
    return count ? { status, count, ...STATUS_SIGNS[status] } : [];
  });
  const parts = shares.map(({ tone, count }) => styled(el('span', `part ${tone}`), { flex: String(count) }));
  const legend = shares.map(({ status, count, tone }) =>
    el('span', `key ${tone}`, `${figure(count)} ${words.statuses[status]}`),
  );
  return el(
    'li',
    'card measure',
    el(
      'div',
      'spread',
      el('h3', '', words.tests, ' ', el('small', '', kinds)),
      el('strong', '', figure(counted.length)),
    ),
    el('span', 'bar', parts),
    el('div', 'keys small', legend),
  );
}

export function coverageCards(workspace: ShownWorkspace, choice: Choice): HTMLElement {
  const cards = workspace.coverage.map((coverage) => coverageCard(coverage, workspace, choice));
  return el('ul', { class: 'measures', 'aria-label': words.coverage }, cards, testsCard(workspace));
}
