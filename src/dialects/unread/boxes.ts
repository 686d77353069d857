// Lines of a task list that look like tasks and are none.
import { announcesTasks } from '../../lexicon/sections.js';
import { isTicked, mayStayOpen } from '../../lexicon/states.js';
import { normalizeLabel } from '../../markdown/fields.js';
import { allBlocks, matchesIn, visibleAt } from '../../markdown/walk.js';
import type { Item } from '../../model/item.js';
import { spanIn } from '../../model/span.js';
import { type Group, type Passage, sectionsOf } from '../reader/passages.js';
import type { Unread } from './facts.js';
import type { Ledger } from './ledger.js';

const TASK_NUMBER = String.raw`[*_\x60[]{0,3}(?:(?:T|TASK)[-_ ]?[A-Za-z]?\d\w+|\d{1,3}\.(?:\d{1,3}(?![\d%]|:\d)| ))`;
const NUMBERED = new RegExp(`^${TASK_NUMBER}`, 'i');
/** As in `SETUP-003 Install …`. Criteria, checks and test cases have series of their own, and are no work to do. */
const OWN_NUMBER = /^[*[]{0,3}(?!(?:N?FR|SC|AC|CHK|TC|US|REQ|UAT|QA)-)[A-Z][A-Z\d]{1,11}-0\d{1,3}(?![\w-])/;
const SUBTASK_NUMBER = /^[*_]{0,2}\d{1,3}\.\d{1,3}\.? \p{L}/u;
/** What a slip of the hand leaves of `- [ ]`: a bracket lost, doubled or round, a word inside, or the bullet mistyped. */
const SPOILT_BOXES = [
  String.raw`\S{0,3} ?\[[^[\]]{0,4}\]\S?`,
  String.raw`\S?[[\]]{1,2} ?\S?[[\])]? `,
  String.raw`\( ?[xX]? ?[)\]]`,
  String.raw`\S \]`,
  '[☐⬜]',
];
const SPOILT_BOX = new RegExp(String.raw`^(?:${SPOILT_BOXES.join('|')})\\?\*? {0,3}${TASK_NUMBER}`, 'iu');
/** A team's own mark, such as `[S]` for skipped. */
const OWN_MARK = /^\[[A-Z]\] /;
const OPEN_BOX_LINE = /^[ \t]*[-*+] \[ \] \S.*/m;
/** As a viewer prints a file, which an agent may then write back: `18|- [ ] T001`. */
const AFTER_LINE_NUMBER = /^(?: {0,8}\d{1,5}[|:→\t]){1,4} ?[-*+] \[ \] .*/gm;
const OPEN_CELL = /^(?:- )?(?:\[ \]|[☐⬜])(?: |$)/u;
const CELL_NUMBER = /^(?:\[ \] )?[*`]{0,2}(T-?\d{2,}[a-z]?|\d{1,3}(?:\.\d{1,3})+)[*`]{0,2}$/;
const OUTLINE_STEP = /^[*_]{0,2}(\d{1,3})[.)](?!\d)/;
/** A whole task line in backticks shows how one is written. */
const QUOTED_TASK = /^`[-*+] \[/;
const ID_REACH = 16;

/** `Phase` for "Phase 3: Polish", with the depth of its heading. */
const seriesOf = (section: Passage, ledger: Ledger): string | undefined => {
  const word = /^\p{L}+(?= ?(?:\d|[A-Z]\b))/u.exec(ledger.firstWords(section))?.[0];
  return word && `${section.heading?.depth} ${word}`;
};

/** A checklist stands in a list and under a heading of its own, so only a box among tasks, or with a task's number, counts. */
export function unreadBoxes(ledger: Ledger, isTask: (item: Item) => boolean): Unread[] {
  const { document, passages } = ledger;
  const tasks = new Map<Passage | undefined, Item>();
  for (const passage of passages) {
    const item = ledger.definedAt(passage);
    if (item && isTask(item)) tasks.set(passage, item);
  }
  const found = [...tasks.keys()] as Passage[];
  const lists = new Set<Group>(found.flatMap(({ group, box }) => (box === undefined ? [] : group)));
  const sections = new Set(found.flatMap(sectionsOf));
  const series = new Set([...sections].flatMap((section) => seriesOf(section, ledger) ?? []));
  const isInTask = ({ outer, section }: Passage): boolean =>
    [outer, section].some((each) => each && (tasks.has(each) || isInTask(each)));

  const looksLikeTask = (passage: Passage): boolean => {
    const { box, group, section, content, form } = passage;
    const words = ledger.firstWords(passage);
    if (QUOTED_TASK.test(words) || words.trim() === '') return false;
    // Markdown joins a line whose bullet is lost to the task before it.
    const isSpoilt =
      (!isTicked(box) && SPOILT_BOX.test(words)) ||
      (box === undefined
        ? lists.has(group) && SUBTASK_NUMBER.test(words) && !mayStayOpen(words)
        : form === 'line' && !isTicked(box) && NUMBERED.test(words));
    if (form === 'row' || words.startsWith('~~') || !(isSpoilt || (box !== undefined && !isTicked(box)))) return false;
    const link = ledger.linkIn({ start: content.start, end: content.start + (isSpoilt ? ID_REACH : 4) });
    if (ledger.isInReport(passage)) return false;
    const isInEmptyPhase =
      section !== undefined && !sections.has(section) && series.has(seriesOf(section, ledger) ?? '');
    // A phase that only uses earlier numbers again reads as a recap, and is none.
    if (ledger.restated(passage)) return isInEmptyPhase && !passage.outer;
    if (link && link.strength !== 'tentative') return false;
    if (isSpoilt) return !(OWN_MARK.test(words) && mayStayOpen(visibleAt(document, content)));
    // An open step inside a task keeps that task from being done.
    if (isInTask(passage)) return false;
    // One under a line that only repeats a task would keep nothing from being done.
    if (isTicked(passage.outer?.box) && ledger.restated(passage.outer as Passage)) return !mayStayOpen(words);
    if (lists.has(group) || NUMBERED.test(words) || (!passage.outer && OWN_NUMBER.test(words))) return true;
    const isAnnounced = section !== undefined && announcesTasks(normalizeLabel(ledger.firstWords(section)));
    return !passage.outer && (isInEmptyPhase || (isAnnounced && !mayStayOpen(words)));
  };
  const lastNumber = [...tasks.values()].reduce((most, { id }) => Math.max(most, Number.parseInt(id, 10) || 0), 0);
  /** It has no box, and yet is numbered in a list of tasks, or takes the outline's next number and cites requirements. */
  const goesOnWithOutline = (passage: Passage): boolean => {
    const { outer, box, item, block } = passage;
    if (lastNumber === 0 || box !== undefined) return false;
    // Markdown takes `- 3. Docs` for a numbered list in an empty item.
    const bullet = outer && outer.box === undefined && !ledger.firstWords(outer).trim() ? outer : passage;
    const words = ledger.firstWords(passage);
    const number = OUTLINE_STEP.exec(item?.marker ?? '') ?? OUTLINE_STEP.exec(words);
    return (
      !bullet.outer &&
      number !== null &&
      (lists.has(bullet.group) ||
        (Number(number[1]) === lastNumber + 1 && ledger.linkIn(block)?.strength === 'declared')) &&
      !ledger.itemIn(block) &&
      !mayStayOpen(words) &&
      !ledger.isInReport(passage)
    );
  };
  const ids = new Set([...tasks.values()].map(({ id }) => id));
  /** A row with an open box, and a task's number that no task has. */
  const isTaskRow = (passage: Passage): boolean => {
    if (!passage.row || !/[\]☐⬜]/u.test(visibleAt(document, passage.row))) return false;
    const cells = passage.row.cells.map((cell) => visibleAt(document, cell));
    const number = cells.slice(0, 2).flatMap((cell) => CELL_NUMBER.exec(cell)?.[1] ?? [])[0];
    return (
      number !== undefined &&
      !ids.has(number) &&
      cells.some((cell) => OPEN_CELL.test(cell)) &&
      !ledger.isInReport(passage)
    );
  };
  const like = [...tasks.values()].find(({ sequence, id }) => sequence || /^\d/.test(id))?.id;
  const boxes = passages
    .filter(
      (passage) => !tasks.has(passage) && (looksLikeTask(passage) || goesOnWithOutline(passage) || isTaskRow(passage)),
    )
    .map((passage): Unread => ({ cause: 'box', span: ledger.openingOf(passage), like }));
  const asCode = allBlocks(document.blocks).flatMap(({ type, start, end }): Unread[] => {
    const line = (type === 'indented' || type === 'html') && OPEN_BOX_LINE.exec(document.visible.slice(start, end));
    // Under "Format", such a line only shows how tasks are written.
    const isExample =
      line && (ids.has(line[0].trim().split(' ')[3] ?? '') || /\[(?:Task ?)?ID\]|\?\]|XXX/.test(line[0]));
    if (!line || isExample) return [];
    const range = {
      start: start + line.index + line[0].search(/\S/),
      end: start + line.index + line[0].trimEnd().length,
    };
    return ledger.itemIn(range) ? [] : [{ cause: 'indentedBox', span: spanIn(document.path, range) }];
  });
  const afterLineNumbers = matchesIn(document, AFTER_LINE_NUMBER).flatMap(({ 0: line, index }): Unread[] => {
    const range = { start: index, end: index + line.trimEnd().length };
    return ledger.itemIn(range) ? [] : [{ cause: 'box', span: spanIn(document.path, range), like }];
  });
  return [...boxes, ...asCode, ...afterLineNumbers];
}
