import { groupBy } from '../../model/collections.js';
import type { PageExcerpt, PageFinding } from '../page-data.js';
import { Batches } from './batches.js';
import type { Choice } from './choice.js';
import { Menu, type MenuOption, searchBox } from './controls.js';
import { type Child, el } from './dom.js';
import { badge, chip, SEVERITIES, SEVERITY_TONES } from './marks.js';
import { matching } from './search.js';
import type { Tab, TabView } from './tabs.js';
import { figure, words } from './words.js';
import type { ShownItem, ShownWorkspace } from './workspace.js';

interface ShownFinding extends PageFinding {
  holder?: ShownItem;
}

function excerpt({ place, line, parts }: PageExcerpt, label?: string): Child {
  const code = parts && el('code', '', parts[0], parts[1] && el('mark', '', parts[1]), parts[2]);
  return el(
    'div',
    'excerpt',
    el('div', 'place', place, label && el('span', 'label', label)),
    code && el('pre', '', el('span', { class: 'line', 'aria-hidden': true }, String(line)), code),
  );
}

function findingCard(finding: ShownFinding, choice: Choice): HTMLElement {
  const { severity, rule, message, help, related, unlisted, holder } = finding;
  const tone = SEVERITY_TONES[severity];
  return el(
    'li',
    `finding ${tone}`,
    el(
      'div',
      'badges',
      badge(tone, words.severities[severity]),
      el('code', 'rule', rule),
      holder && chip(holder, choice),
    ),
    el('h3', '', message),
    excerpt(finding),
    related.map((each) => excerpt(each, each.message)),
    unlisted > 0 && el('p', 'small', words.more(unlisted)),
    el('p', 'help', help),
  );
}

/** All that its card shows. */
function searchTextOf(finding: ShownFinding): string {
  const quoted = [finding, ...finding.related].map(
    ({ message, place, parts }) => `${message} ${place} ${parts?.join('') ?? ''}`,
  );
  return [finding.rule, finding.holder?.label, ...quoted, finding.help].join(' ');
}

function findingsView(findings: readonly ShownFinding[], choice: Choice): TabView {
  const list = el('ol', 'findings');
  const batches = new Batches<ShownFinding>(list, (finding) => findingCard(finding, choice));
  const search = searchBox(words.searchFindings, filter, 'findings');
  const severities = new Menu(words.severity, filter, 'severity');
  const rules = new Menu(words.rule, filter, 'rule');

  /** A menu counts what the search and the other menu leave. */
  function filter(): void {
    const searched = matching(findings, search.value, searchTextOf);
    const hasSeverity = ({ severity }: ShownFinding): boolean => [severity, ''].includes(severities.value);
    const ofRule = searched.filter(({ rule }) => [rule, ''].includes(rules.value));
    const ofSeverity = searched.filter(hasSeverity);
    const bySeverity = groupBy(ofRule, ({ severity }) => severity);
    severities.offer([
      ['', words.anySeverity, ofRule.length],
      ...SEVERITIES.map((each): MenuOption => [each, words.severities[each], bySeverity.get(each)?.length ?? 0]),
    ]);
    const byRule = [...groupBy(ofSeverity, ({ rule }) => rule)].map(
      ([rule, all]): MenuOption => [rule, rule, all.length],
    );
    rules.offer([['', words.anyRule, ofSeverity.length], ...byRule.sort()]);
    const found = ofRule.filter(hasSeverity);
    if (findings.length === 0) batches.show([], '', words.noFindings);
    else batches.show(found, words.shown(found.length, findings.length), words.noMatch);
  }

  filter();
  const toolbar = el('div', 'toolbar', search, severities.element, rules.element, batches.tally);
  return {
    element: el('div', '', toolbar, list, batches.footer),
    locate: (entry) => batches.find(({ holder }) => holder === entry)?.querySelector<HTMLElement>('.chip'),
  };
}

export function findingsTab(workspaces: readonly ShownWorkspace[], choice: Choice): Tab {
  const findings = workspaces
    .flatMap(({ findings, items }) => findings.map((finding) => ({ ...finding, holder: items[finding.item ?? -1] })))
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  const worst = findings[0]?.severity ?? 'note';
  const count = badge(worst === 'note' ? 'quiet' : SEVERITY_TONES[worst], figure(findings.length));
  return { name: 'findings', label: [words.views.findings, ' ', count], draw: () => findingsView(findings, choice) };
}
