// What should cover what, and where the traceability table and the roadmap part ways.
import { isTicked } from '../../lexicon/states.js';
import { groupBy, isEmpty } from '../../model/collections.js';
import type { Item } from '../../model/item.js';
import type { Expectation } from '../../model/workspace.js';
import type { Misplacement } from '../../roles/matrix.js';
import { type Citing, coversAmong } from '../reader/cover.js';
import type { Planning } from './milestone.js';
import type { Shelf } from './shelf.js';

export const MEASURES = ['requirement->phase', 'requirement->plan'];

export function expectationsOf(
  { ids, links, phases, plans, rows, deferred, requirements }: Planning,
  shelf: Shelf,
): Expectation[] {
  const { index } = ids;
  const from = (...kinds: string[]): Citing[] => links.filter((link) => kinds.includes(link.from?.kind ?? ''));
  const inTable = rows.flatMap(({ requirements, phases: named, span }) =>
    requirements.flatMap(({ kind, key }) =>
      (named.length > 0 ? named : [undefined]).map((phase) => ({
        kind,
        key,
        span,
        from: phase && index.find(phase.id),
      })),
    ),
  );
  const placesOf = coversAmong([...from('phase', 'plan'), ...inTable], index);
  const ticked = new Set(
    ids.definitionsIn(requirements?.document).flatMap(({ item, passage }) => (isTicked(passage.box) ? item : [])),
  );
  const isDue = (item: Item): boolean => !item.optional && !deferred.has(item.key);
  const listed = new Set([...phases.values()].flatMap((phase) => phase.listed.map(({ key }) => key)));
  const due = new Set(
    plans
      .filter(
        ({ folder, closesGaps }) => phases.get(folder.key)?.listed.length && !closesGaps && !shelf.isPast(folder.key),
      )
      .map(({ item }) => item),
  );
  return [
    {
      from: 'requirement',
      to: 'phase',
      uncovered: index.ofKind('requirement').some((item) => !isEmpty(placesOf(item))) ? 'warning' : 'figure',
      appliesTo: isDue,
      // What was built before the roadmap needs no place in it.
      isSettled: (item) => ticked.has(item),
      coversOf: placesOf,
      remedy: {
        en: 'name it on the **Requirements** line of a phase, or move it to the future requirements',
        zh: '把它写进某个阶段的 **Requirements** 一行，或移到以后的需求中',
      },
    },
    // Phases are planned one at a time.
    {
      from: 'requirement',
      to: 'plan',
      uncovered: 'figure',
      appliesTo: isDue,
      coversOf: coversAmong(from('plan'), index),
    },
    {
      from: 'plan',
      to: 'roadmap',
      noun: { en: 'line in ROADMAP.md', zh: 'ROADMAP.md 条目' },
      uncovered: 'warning',
      appliesTo: (item) => due.has(item),
      isCovered: ({ key }) => listed.has(key),
      remedy: {
        en: 'list it with the other plans of its phase, or delete it',
        zh: '把它与同阶段的其他计划列在一起，或删除它',
      },
    },
  ];
}

export function misplacedIn({ links }: Planning): Misplacement[] {
  const from = (kind: string, to: string): Misplacement['claim'][] =>
    links.filter((link): link is Misplacement['claim'] => link.from?.kind === kind && link.kind === to);
  const claims = groupBy(from('phase', 'requirement'), ({ key }) => key);
  return [...groupBy(from('requirement', 'phase'), (link) => link.from.key)].flatMap(([key, cells]) => {
    const own = claims.get(key) ?? [];
    const agrees = own.some((claim) => cells.some((cell) => cell.key === claim.from.key));
    return cells[0] && own[0] && !agrees ? { written: cells[0], claim: own[0] } : [];
  });
}
