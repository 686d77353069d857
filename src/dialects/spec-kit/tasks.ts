// The tasks of tasks.md, and the items of a checklist.
import { TASK as TASK_WORDS } from '../../lexicon/labels.js';
import { anyOf } from '../../lexicon/words.js';
import { fieldAt } from '../../markdown/fields.js';
import { anywhere, underAnotherTitle } from '../reader/choose.js';
import { type Finder, type RepeatTest, WEAK } from '../reader/format.js';
import { ORNAMENT } from '../reader/opening.js';
import type { Page } from '../reader/page.js';
import type { Group, Passage } from '../reader/passages.js';
import { hasState, type Preference, writtenIds } from '../reader/written.js';
import { grammarOf, kindsWithParts, OWN_TASK_ID, PART, parseId, TASK, TASK_ID } from './ids.js';
import { inRecap } from './spec.js';

const TAG = String.raw`\[[^\][\n]{1,20}\] ?`;
const TAGS = new RegExp(`(?:${TAG}){0,4}${ORNAMENT}(?:${anyOf(TASK_WORDS)} ?)?`, 'iuy');
const LEADING_TAGS = new RegExp(`^(?:${TAG})+`);
/** Also `T00X`, left from the template, and a word for a number, as in `T-ERR`. */
const ANY_TASK_ID = String.raw`${TASK_ID}|T\d{1,3}X|T-[A-Z]{2,12}(?:-?\d{1,4})?|T[A-Z]{1,3}-?\d{3}`;
const WITH_PART = new RegExp(`^${ORNAMENT}(${TASK_ID}${PART})(?![A-Za-z\\d])`, 'u');
const OPENS_WITH_OWN_ID = new RegExp(String.raw`^[*[]{0,3}(${OWN_TASK_ID})(?![\w-]|\.\d)`);
const OPENS_WITH_TASK_ID = new RegExp(`^${ORNAMENT}(?:${anyOf(TASK_WORDS)} ?)?${TASK_ID}`, 'iu');
const WORDED = new RegExp(String.raw`^${ORNAMENT}${anyOf(TASK_WORDS)} ?\d`, 'iu');
const LABEL_END = /^(?: ?[([][^()[\]]{1,20}[)\]]){0,3}\*{0,2}[:.]\*{0,2} \S/;
const SPEAKS_OF_TASK =
  /^\W{1,6}(?:depends|blocks|requires|before|after|T-?\d|(?:was |is )?(?:removed|moved|dropped|merged|deferred|skipped|cancell?ed|superseded)\b)/i;
const STATED = 4;
const SAYS_DONE = /^[*\] ]{0,3}(?:is |are |was )?(?:done|complete|verified|pass)\w*\W*$|^[*\] ]{0,3}[-_.][A-Za-z\d]/i;

/** A box or a state mark is the surest sign of a task, most of all in a heading; then a heading, then bold or tags. */
function preferenceAmong(boxed: ReadonlySet<Group>): Preference {
  return (opening, passage, page) => {
    const { form, content, group, outer } = passage;
    const { visible } = page.document;
    const [before, after] = [visible.slice(content.start, opening.start), visible.slice(opening.end, opening.end + 8)];
    if (form === 'heading') return inRecap(passage.box === undefined ? 1 : -1, passage, page);
    if (form !== 'row' && hasState(passage, page, opening) && (form === 'item' || passage.box !== undefined))
      return inRecap(0, passage, page);
    // As in "T004. Add the store" and "T004 (US1): Add the store". A line on the order of tasks, or on one that is gone, defines none.
    const words = page.firstWords(passage).slice(opening.end - content.start);
    const isStated = form !== 'row' && !group.isWrapped && LABEL_END.test(words) && !SPEAKS_OF_TASK.test(words);
    if (
      form === 'line' &&
      !isStated &&
      !before.includes('**') &&
      !after.startsWith(' [') &&
      !hasState(passage, page, opening)
    )
      return undefined;
    const isLabel = boxed.has(group) || /\*\*|~~/.test(before) || /^ \[(?:P|US\d+)\]/.test(after);
    if (form === 'item' && isLabel && !outer) return inRecap(2, passage, page);
    if (isStated && (form === 'line' ? !outer : isLabel)) return inRecap(STATED, passage, page);
    return inRecap(form === 'item' ? WEAK : WEAK + 1, passage, page);
  };
}

/** The prefixes of a list in which most outermost boxes open with an ID of the team's own. A few such boxes are a checklist. */
function ownSeriesOf(page: Page): string[] {
  const boxes = page.passages.filter(({ box, outer }) => box !== undefined && !outer);
  const ids = boxes.flatMap((box) => OPENS_WITH_OWN_ID.exec(page.firstWords(box))?.[1] ?? []);
  const isUnderTask = ({ section }: Passage): boolean =>
    section !== undefined && OPENS_WITH_TASK_ID.test(page.firstWords(section));
  if (ids.length * 2 <= boxes.length || boxes.some(isUnderTask)) return [];
  return [...new Set(ids.map((id) => id.slice(0, id.indexOf('-'))))].sort();
}

export const tasks: Finder = (page, defined) => {
  const { document, passages } = page;
  const parts = passages.flatMap((passage) => WITH_PART.exec(page.firstWords(passage))?.[1] ?? []);
  const withParts = kindsWithParts(parts.map(parseId)).has(TASK) ? [TASK_ID + PART] : [];
  const own = ownSeriesOf(page).map((prefix) => String.raw`${prefix}-\d{1,4}[a-z]?`);
  const ids = grammarOf([...withParts, ...own, ANY_TASK_ID].join('|'));
  const preference = preferenceAmong(
    new Set(passages.filter(({ box }) => box !== undefined).map(({ group }) => group)),
  );
  const found = writtenIds({ ids, tags: TAGS, preference, sharesDefinition: hasState })(page, defined);
  // Under headings such as "Task 3.2", a closing list that starts with T3.2 only goes over them.
  const isOutline =
    found.every((each) => each.preference >= WEAK) &&
    passages.some((each) => each.heading && WORDED.test(page.firstWords(each)));
  if (isOutline) return [];
  for (const task of found) {
    const { passage, rest, span } = task;
    const words = page.firstWords(passage);
    const parallel = words.indexOf('[P]');
    const start = passage.content.start + parallel;
    if (parallel >= 0) task.fields = new Map([['parallel', fieldAt(document, { start, end: start + 3 })]]);
    task.title = {
      start: rest.start + (LEADING_TAGS.exec(document.visible.slice(rest.start, rest.start + 200))?.[0].length ?? 0),
      end: rest.end,
    };
    task.isRemark ||= SAYS_DONE.test(words.slice(span.end - passage.content.start));
    task.id = { ...task.id, kind: TASK, sequence: /\d[A-Wa-z]?\d?$/.test(task.id.id) ? task.id.sequence : undefined };
  }
  return found;
};

/** A task list with no T is an outline. */
export const isRepeatedTask: RepeatTest = (repeat) =>
  repeat.later.parent === undefined ? repeat.later.preference < 2 && anywhere(repeat) : underAnotherTitle(repeat);

export const checks = writtenIds({
  ids: grammarOf(String.raw`CHK-?\d{1,6}[a-z]?`),
  preference: (_, { box }) => (box === undefined ? undefined : 0),
});
