// The figures of `tracelint status`.
import { percent } from '../../model/share.js';
import type { Standing } from '../status.js';
import { type Child, el, styled } from './dom.js';
import { badge, countBadges } from './marks.js';
import { figure, words } from './words.js';
import type { ShownWorkspace } from './workspace.js';

interface Measure {
  name: keyof typeof words.measures;
  part: number;
  total: number;
}

export function measuresOf({ tasks, requirements, tested }: Standing): Measure[] {
  return [
    { name: 'tasks', part: tasks.done, total: tasks.total },
    { name: 'covered', part: requirements.covered, total: requirements.total },
    { name: 'tested', part: tested.covered, total: tested.total },
  ];
}

function bar({ part, total }: Measure): HTMLElement {
  const filled = el('span', `part ${part === total ? 'good' : 'info'}`);
  return el('span', 'bar', styled(filled, { width: `${percent(part, total)}%` }));
}

/** Such as `3/5`, after a small bar. */
export function miniMeasure(measure: Measure, label?: string): HTMLElement {
  const { part, total } = measure;
  return el('span', 'mini', label, total > 0 ? [bar(measure), `${figure(part)}/${figure(total)}`] : '–');
}

export function findingBadges({ findings }: Standing): HTMLElement {
  const badges = countBadges(findings);
  return el('div', 'badges', badges.length > 0 ? badges : badge('good', words.clean));
}

export function finishBadge({ finished, toArchive }: ShownWorkspace): Child {
  return toArchive ? badge('warn', words.toArchive) : finished && badge('good', words.finished);
}

export function standingLine(workspace: ShownWorkspace): HTMLElement {
  const measures = measuresOf(workspace.standing).filter(({ total }) => total > 0);
  const minis = measures.map((measure) => miniMeasure(measure, words.measures[measure.name]));
  return el('div', 'standing', minis, finishBadge(workspace));
}

export function totalCards(totals: Standing, workspaces: readonly ShownWorkspace[]): HTMLElement {
  const card = (title: string, headline: string, ...body: Child[]): HTMLElement =>
    el('li', 'card measure', el('div', 'spread', el('h2', '', title), el('strong', '', headline)), body);
  const shares = measuresOf(totals).map((measure) => {
    const { name, part, total } = measure;
    const optional = name === 'tasks' && totals.tasks.optional > 0 && words.optionalOpen(totals.tasks.optional);
    const figures = el('div', 'spread wraps small', el('span', '', words.shown(part, total)), optional);
    return total > 0 && card(words.measures[name], `${percent(part, total)}%`, bar(measure), figures);
  });
  const finished = workspaces.filter((each) => each.finished).length;
  const toArchive = workspaces.filter((each) => each.toArchive).length;
  const states = [
    badge(finished > 0 ? 'good' : 'quiet', words.finishedCount(finished)),
    toArchive > 0 && badge('warn', words.toArchiveCount(toArchive)),
  ];
  return el(
    'ul',
    { class: 'measures', 'aria-label': words.totals },
    card(words.views.features, figure(workspaces.length), el('div', 'badges', states)),
    shares,
  );
}
