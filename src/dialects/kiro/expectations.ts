import type { Item, Link } from '../../model/item.js';
import type { Expectation } from '../../model/workspace.js';

export const MEASURES = ['requirement->task', 'criterion->task'];

const seriesOf = ({ key }: Pick<Item, 'key'>): string => /^\D*/.exec(key)?.[0] ?? '';

/** `links` are those of tasks.md. With `figuresOnly`, no uncovered item is named. */
export function expectationsOf(items: readonly Item[], links: readonly Link[], figuresOnly: boolean): Expectation[] {
  const keys = new Set(links.filter(({ from, kind }) => kind !== 'property' && !from?.retired).map(({ key }) => key));
  const cited = new Set(items.filter(({ key }) => keys.has(key)));
  const touched = new Set<Item>();
  for (const each of cited) for (let item: Item | undefined = each; item; item = item.parent) touched.add(item);
  const isCitedWhole = (item: Item | undefined): boolean =>
    item !== undefined && (cited.has(item) || isCitedWhole(item.parent));
  const isCovered = (item: Item): boolean => touched.has(item) || isCitedWhole(item);
  // Constraints and assumptions have series of their own, which need tasks only if the authors give some of them one.
  const series = new Set(['', ...[...cited].map(seriesOf)]);
  const appliesTo = (item: Item): boolean => series.has(seriesOf(item));
  const isQuiet = figuresOnly || cited.size === 0;
  const remedy = {
    en: 'cite it in the _Requirements:_ line of the task that does the work, or add that task',
    zh: '在完成它的任务的 _需求:_ 一行中引用它，或补上该任务',
  };
  return [
    { from: 'requirement', to: 'task', uncovered: isQuiet ? 'figure' : 'warning', isCovered, appliesTo, remedy },
    { from: 'criterion', to: 'task', uncovered: isQuiet ? 'figure' : 'note', isCovered, appliesTo, remedy },
  ];
}
