// The criteria and the tasks of a story's file, which are found under their headings.
import { ACCEPTANCE, TASK } from '../../lexicon/labels.js';
import { announcesTasks } from '../../lexicon/sections.js';
import { mayStayOpen } from '../../lexicon/states.js';
import { anyOf } from '../../lexicon/words.js';
import { groupBy } from '../../model/collections.js';
import type { Item } from '../../model/item.js';
import { contains, type Range } from '../../model/span.js';
import type { Candidate, Finder, Reference } from '../reader/format.js';
import { type Identity, numberedId } from '../reader/id-scanner.js';
import type { ItemIndex } from '../reader/item-index.js';
import { LabelledNumbers } from '../reader/labelled-numbers.js';
import { openingAt } from '../reader/opening.js';
import type { Page } from '../reader/page.js';
import type { Passage } from '../reader/passages.js';
import {
  isOrdered,
  type LabelTest,
  listedIn,
  opensWithWords,
  ordinalOf,
  partAt,
  placeAll,
} from '../reader/positions.js';
import { type Title, titleAt, titlePattern, wordedIds } from '../reader/titles.js';
import { candidateAt } from '../reader/written.js';
import { isSpec } from './files.js';
import { criterionId, taskId } from './ids.js';

const isAcceptance = opensWithWords(ACCEPTANCE);
const SAYS_ACCEPTANCE = new RegExp(anyOf(ACCEPTANCE), 'iu');
const OPENS_ACCEPTANCE = new RegExp(String.raw`^\*\*${anyOf(ACCEPTANCE)}`, 'iu');
const isTaskList = opensWithWords(TASK);
const CRITERION_TITLE = titlePattern('AC[-.]?');
/** In `1. **0.1.1:** …` the label is the whole number. */
const NUMBER_AS_LABEL = titlePattern(String.raw`(?<=\*)(?=\d+\.\d)`);
const TASK_TITLE = titlePattern(anyOf(TASK, { en: 'T' }));
const TASK_LABEL = new RegExp(String.raw`^\*\*${anyOf(TASK)}s?(?: ?(?:/|&|and) ?subtasks)?:?\*\*:?\s*$`, 'iu');
const BOLD_LINE = /^\*\*[^*]{1,60}\*\*:?\s*$/;
const NEXT_PART = new RegExp(
  String.raw`^\*\*(?:${anyOf(TASK)}|Dev |Technical|Prerequisites|Dependencies|Definition of)`,
  'iu',
);
const GIVEN = /^\*{0,2}Given\b/;
const FOR_ALL = /\(ACs?:? ?all\b|\ball ACs\b/i;
const NAMED = wordedIds({ en: 'AC, AC #' }, (number) => numberedId('criterion', number, number));
const citations = new LabelledNumbers({ en: 'AC(s), AC-' });

/** The first heading with such a title, and all that stands under it. */
function sectionOf(page: Page, isTitle: LabelTest): Passage[] {
  const heading = page.passages.find((each) => (each.heading?.depth ?? 0) > 1 && isTitle(page, each));
  return heading ? page.passages.filter(({ block }) => contains(heading.block, block)) : [];
}

/** From the label at `at`, which stands in for a heading, up to the next heading or the first passage that `ends` it. */
function fromLabel(passages: readonly Passage[], at: number, ends?: (passage: Passage) => boolean): Passage[] {
  const end = passages.findIndex((each, index) => index > at && (each.heading || ends?.(each)));
  return at < 0 ? [] : passages.slice(at, end < 0 ? undefined : end);
}

/** A test for a line of its own, outside any list. */
const isLineOf =
  (page: Page, ...patterns: RegExp[]) =>
  (passage: Passage): boolean =>
    passage.form === 'line' && !passage.outer && patterns.every((each) => each.test(page.firstWords(passage)));

const afterTaskLabel = (page: Page): Passage[] =>
  fromLabel(page.passages, page.passages.findIndex(isLineOf(page, TASK_LABEL)));

/** A spec has both under "Tasks & Acceptance", where a bold line opens the criteria and the next one ends them. */
function afterAcceptanceLabel(page: Page): Passage[] {
  const section = sectionOf(page, isTaskList);
  if (!section[0] || !SAYS_ACCEPTANCE.test(page.firstWords(section[0]))) return [];
  const isLabel = isLineOf(page, BOLD_LINE);
  const at = section.findIndex((each) => each.section === section[0] && isLabel(each) && isAcceptance(page, each));
  return fromLabel(section, at, isLabel);
}

/** Under their heading, among a spec's tasks, or after a bold line in a story that has no headings. */
function criteriaSectionOf(page: Page): Passage[] {
  const titled = sectionOf(page, isAcceptance);
  const section = titled.length > 0 ? titled : afterAcceptanceLabel(page);
  if (section.length > 0) return section;
  const at = page.passages.findIndex(isLineOf(page, BOLD_LINE, OPENS_ACCEPTANCE));
  return fromLabel(page.passages, at, isLineOf(page, NEXT_PART));
}

/** What stands under "Tasks", and under any other heading that announces work and has boxes. */
export function taskSectionOf(page: Page): Passage[] {
  const titled = sectionOf(page, isTaskList);
  const own = new Set((titled.length > 0 ? titled : afterTaskLabel(page)).slice(1));
  for (const heading of page.passages) {
    if ((heading.heading?.depth ?? 0) < 2 || own.has(heading) || !announcesTasks(page.titleOf(heading))) continue;
    const more = sectionOf(page, (_, each) => each === heading).slice(1);
    if (own.size === 0 || more.some(({ box }) => box !== undefined)) for (const each of more) own.add(each);
  }
  const accepting = sectionOf(page, isAcceptance);
  const isInside = accepting[0] !== undefined && own.has(accepting[0]);
  for (const each of isInside ? accepting : afterAcceptanceLabel(page)) own.delete(each);
  return page.passages.filter((each) => own.has(each));
}

/** The file's story is defined in the epics, or by the file's name. */
function storyOf({ role, document }: Page, passage: Passage): Candidate {
  const top: Range = { start: 0, end: 0 };
  return candidateAt(passage, role.owner as Item, openingAt(document.visible, top, top), 0);
}

export const criteria: Finder = (page) => {
  const section = criteriaSectionOf(page);
  if (!section[0]) return [];
  const story = storyOf(page, section[0]);
  const labelled = section.flatMap((passage) => {
    const title =
      titleAt(page, passage, CRITERION_TITLE) ??
      (passage.item && !passage.outer ? titleAt(page, passage, NUMBER_AS_LABEL) : undefined);
    return title
      ? partAt(page, passage, { start: title.wordsStart, end: title.end }, criterionId(story.id, title.number), story)
      : [];
  });
  const rows = section.flatMap((passage) => {
    const number = passage.row && labelled.length === 0 && /^\d{1,3}$/.exec(page.firstWords(passage))?.[0];
    return number ? partAt(page, passage, passage.content, criterionId(story.id, number), story) : [];
  });
  const items = listedIn(page, section, { isLabel: isAcceptance, allowsBullets: true });
  // As the epics write them: each is a paragraph of Given, When and Then, which may have bullets of its own.
  const givens = section.filter(isLineOf(page, GIVEN));
  const listed = givens.length > 0 && !items.some(isOrdered) ? givens : items;
  if (listed.length === 0 && rows.length > 0) return rows;
  // Labels after a whole numbered list are remarks on its items, or add to it.
  const end = listed.every(isOrdered) ? listed.at(-1)?.block.end : undefined;
  if (
    end !== undefined &&
    labelled.every(({ span }) => span.start > end) &&
    labelled[0]?.id.key !== criterionId(story.id, '1').key
  ) {
    const placed = placeAll(page, story, listed, criterionId);
    const keys = new Set(placed.map(({ id }) => id.key));
    return [...placed, ...labelled.filter(({ id }) => !keys.has(id.key))];
  }
  // A few labels in a numbered list are remarks on its items.
  const inList = new Set(listed);
  const isLabelled = labelled.some(({ passage }) => !inList.has(passage)) || labelled.length * 2 > listed.length;
  return isLabelled ? labelled : placeAll(page, story, listed, criterionId);
};

/** "Task 1" headings where there are such, and the outermost boxes outside them. The boxes inside a task are its steps. */
export const tasks: Finder = (page) => {
  const section = taskSectionOf(page);
  const titles = new Map(
    section.map((passage): [Passage | undefined, Title | undefined] => [passage, titleAt(page, passage, TASK_TITLE)]),
  );
  const isInTask = ({ outer, section: heading }: Passage): boolean =>
    outer?.box !== undefined ||
    [outer, heading].some((each) => each && (titles.get(each) || (titles.has(each) && isInTask(each))));
  const marked = section.filter(
    (each) =>
      (each.box !== undefined || (titles.get(each) && each.form !== 'line' && each.form !== 'row')) && !isInTask(each),
  );
  // A spec that is built unattended lists its tasks with no boxes.
  const found =
    marked.length > 0 || !isSpec(page.document.path) ? marked : section.filter(({ item, outer }) => item && !outer);
  const written = groupBy(found, (passage) => titles.get(passage)?.number.toLowerCase());
  let next = 0;
  return found.map((passage) => {
    const title = titles.get(passage);
    const number = title?.number.toLowerCase();
    const isOwn = number !== undefined && written.get(number)?.[0] === passage;
    if (!isOwn)
      do next++;
      while (written.has(String(next)));
    const story = storyOf(page, passage);
    const { start } = passage.content;
    const task = partAt(
      page,
      passage,
      title ? { start: title.wordsStart, end: title.end } : { start, end: start },
      taskId(story.id, isOwn ? number : String(next)),
      story,
    );
    return {
      ...task,
      // From its bullet, so that a criterion which opens its words is a citation and not its own ID.
      span: title ? task.span : { start: passage.block.start, end: start + page.firstWords(passage).length },
      optional: mayStayOpen(page.firstWords(passage)) || undefined,
    };
  });
};

/** `(AC: 1, 3)` and its variants. */
export function criteriaCited(page: Page, index: ItemIndex): Reference[] {
  const { owner } = page.role;
  const identify = (prefix: string, number: string): Identity | undefined =>
    owner && /^(?:AC[-_ ]?)?$/.test(prefix) ? criterionId(owner, number) : undefined;
  if (!owner) return [];
  const labelled = citations.referencesIn(page, index, identify);
  // Where criteria have no numbers, a task may count the lines of one Given.
  const own = index.find(criterionId(owner, '1'));
  const countsLines = own && GIVEN.test(page.document.visible.slice(own.block.start, own.block.start + 9));
  // Under headings such as "AC2", one list may run on, and tasks then cite its numbers.
  const unknown = labelled.filter(({ citation }) => !index.find(citation.id));
  const listed = unknown.length > 0 ? sectionOf(page, isAcceptance).flatMap((each) => ordinalOf(page, each) ?? []) : [];
  const written = new Set(listed.map(({ number }) => criterionId(owner, String(number)).key));
  for (const each of unknown) if (countsLines || written.has(each.citation.id.key)) each.strength = 'tentative';
  const ends = new Set(labelled.map(({ citation }) => citation.end));
  const section = taskSectionOf(page);
  const range = { start: section[0]?.block.start ?? 0, end: section.at(-1)?.block.end ?? 0 };
  // A task that names a criterion in passing is for it too.
  const named = page.scanner
    .with(NAMED)
    .scan(page.document, range, true)
    .filter(({ end }) => !ends.has(end));
  return labelled.concat(
    named.map((citation) => ({
      citation: { ...citation, id: criterionId(owner, citation.id.id) },
      strength: 'tentative',
      dependency: false,
    })),
  );
}

export const tasksForAll = (page: Page): Passage[] =>
  taskSectionOf(page).filter((passage) => FOR_ALL.test(page.firstWords(passage)));
