import { visibleAt } from '../../markdown/walk.js';
import type { Document } from '../../model/document.js';
import type { Item, Link } from '../../model/item.js';
import type { Expectation } from '../../model/workspace.js';
import { sectionsOf } from '../shared/entries.js';
import type { Candidate } from './definitions.js';
import { parseId, STANDARD, STORY, TASK, wholeOf } from './ids.js';
import { STORY_WORD } from './spec.js';

export const MEASURES = [STORY, ...STANDARD].map((kind) => `${kind}->${TASK}`);

const NAMED_STORIES = new RegExp(
  String.raw`(?:${STORY_WORD}|stories) ?((?:\d{1,3}[a-z]?(?: ?(?:[,、&+/]|and) ?(?=\d))?){1,20})`,
  'giu',
);

/** A task under "Phase 3: User Story 1" serves that story, with or without a tag. */
function storiesInHeadings(document: Document, tasks: readonly Candidate[]): string[] {
  const headings = new Set(tasks.flatMap(({ entry }) => sectionsOf(entry)));
  return [...headings]
    .flatMap(({ content }) => [...visibleAt(document, content).matchAll(NAMED_STORIES)])
    .flatMap((match) => match[1]?.match(/\d+[a-z]?(?!n)/g) ?? [])
    .map((number) => parseId(STORY + number).key);
}

/** Few tasks cite a requirement, so those are only a figure, which configuration may give a threshold. */
export function expectationsOf(
  document: Document,
  tasks: readonly Candidate[],
  items: readonly Item[],
  links: readonly Link[],
  configured: readonly string[],
): Expectation[] {
  const inTasks = links.filter(({ span, from }) => span.file === document.path && !from?.retired);
  // The notes at the end of tasks.md name every story, so only a task's own words count for one.
  const keys = new Set([
    ...inTasks.filter(({ kind, from }) => from || kind !== STORY).map(({ key }) => key),
    ...storiesInHeadings(document, tasks),
  ]);
  const touched = new Set<Item>();
  for (const each of items)
    if (keys.has(each.key)) for (let item: Item | undefined = each; item; item = item.parent) touched.add(item);
  const isCovered = (item: Item): boolean => touched.has(item) || keys.has(item.parent?.key ?? wholeOf(item.key) ?? '');
  const tagsStories = [...touched].some(({ kind }) => kind === STORY);
  const remedy = {
    en: 'tag the tasks that build it, as in [US1], or add them',
    zh: '给实现它的任务加上 [US1] 这样的标签，或补上这些任务',
  };
  const cited = STANDARD.filter((kind) => kind === 'FR' || configured.includes(`${kind}->${TASK}`));
  return [
    { from: STORY, to: TASK, uncovered: tagsStories ? 'warning' : 'figure', isCovered, remedy },
    ...cited.map(
      (from): Expectation => ({
        from,
        to: TASK,
        uncovered: configured.includes(`${from}->${TASK}`) ? 'warning' : 'figure',
        isCovered,
      }),
    ),
  ];
}
