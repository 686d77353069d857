import { anyOf } from '../../lexicon/words.js';
import { cached, isEmpty } from '../../model/collections.js';
import type { Item, Link } from '../../model/item.js';
import type { Expectation } from '../../model/workspace.js';
import { type Citing, coversAmong } from '../reader/cover.js';
import type { Definition } from '../reader/index.js';
import type { ItemIndex } from '../reader/item-index.js';
import type { Page } from '../reader/page.js';
import { type Passage, sectionsOf } from '../reader/passages.js';
import { parseId, STANDARD, STORY, TASK } from './ids.js';
import { STORY_WORDS } from './spec.js';

export const MEASURES = [STORY, ...STANDARD].map((kind) => `${kind}->${TASK}`);

const NUMBERS = String.raw`(?:\d{1,3}[a-z]?(?: ?(?:[,、&+/]|and) ?(?=\d))?){1,20}`;
const NAMED_STORIES = new RegExp(`(?<![a-z])(?:${anyOf(STORY_WORDS)}|stories) ?(${NUMBERS})`, 'giu');
const STORY_NUMBER = /(?<=\b(?:US-?|Story ))\d{1,3}(?:\.\d{1,2})?[a-z]?\b/gi;
const ACCOUNTS_FOR = new RegExp(
  `^\\W*\\[[ x]\\]|^(?!.*\\b(?:after|depends|start|add|developer)).*\\bphase \\d|${anyOf({
    en: 'covered, corresponds to, inherent, merged, satisfied, no dedicated, no separate, no additional, no tasks, out of scope, deferred',
    zh: '已覆盖, 已包含, 合并, 暂不, 无需',
  })}`,
  'i',
);

/** A task under "Phase 3: User Story 1" serves that story, with or without a tag. */
function storiesInHeadings(tasks: readonly Definition[], index: ItemIndex): Citing[] {
  const named = new Map<Passage, Item[]>();
  const storiesIn = (heading: Passage, page: Page): Item[] =>
    [...page.firstWords(heading).matchAll(NAMED_STORIES)]
      .flatMap((match) => match[1]?.match(/\d+[a-z]?(?!n)/g) ?? [])
      .map((number) => parseId(STORY + number))
      .flatMap((id) => index.find(id) ?? index.partsOf(id));
  return tasks.flatMap(({ item, passage, page }) =>
    sectionsOf(passage)
      .flatMap((heading) => cached(named, heading, () => storiesIn(heading, page)))
      .map(({ kind, key }) => ({ kind, key, from: item, span: item.span })),
  );
}

/** The keys of the stories of which a line of tasks.md says where their work is, or that there is none. */
function storiesSpokenFor(page: Page | undefined): Set<string> {
  const lines = page?.document.visible.split('\n').filter((line) => ACCOUNTS_FOR.test(line)) ?? [];
  return new Set(lines.flatMap((line) => line.match(STORY_NUMBER) ?? []).map((number) => parseId(STORY + number).key));
}

/** Few tasks cite a requirement, so those are only a figure, which configuration may give a threshold. */
export function expectationsOf(
  tasks: readonly Definition[],
  index: ItemIndex,
  links: readonly Link[],
  configured: readonly string[],
): Expectation[] {
  const inTasks = links.filter(({ span, from }) => span.file === tasks[0]?.item.span.file && !from?.retired);
  // The notes at the end of tasks.md name every story, so only a task's own words count for one.
  const cited = [...inTasks.filter(({ kind, from }) => from || kind !== STORY), ...storiesInHeadings(tasks, index)];
  const coversOf = coversAmong(cited, index);
  const tagged = index.ofKind(STORY).filter((story) => !isEmpty(coversOf(story))).length;
  // Where few stories have tasks, or all tasks are done, the others' work is mostly in those tasks.
  const isFinished = tasks.every(({ item }) => item.done || item.optional || item.retired);
  const saysLittle = isFinished || tagged * 2 < index.ofKind(STORY).length;
  let spokenFor: Set<string> | undefined;
  const isSettled = ({ key }: Item): boolean => {
    spokenFor ??= storiesSpokenFor(tasks[0]?.page);
    return saysLittle || spokenFor.has(key);
  };
  const remedy = {
    en: 'tag the tasks that build it, as in [US1], or add them',
    zh: '给实现它的任务加上 [US1] 这样的标签，或补上这些任务',
  };
  const isAsked = (kind: string): boolean => configured.includes(`${kind}->${TASK}`);
  return [
    { from: STORY, to: TASK, uncovered: tagged > 0 ? 'warning' : 'figure', isSettled, coversOf, remedy },
    ...STANDARD.filter((kind) => kind === 'FR' || isAsked(kind)).map(
      (from): Expectation => ({ from, to: TASK, uncovered: isAsked(from) ? 'warning' : 'figure', coversOf }),
    ),
  ];
}
