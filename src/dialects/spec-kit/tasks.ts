// The tasks of tasks.md, and the items of a checklist.
import { fieldAt } from '../../markdown/fields.js';
import { visibleAt } from '../../markdown/walk.js';
import { groupBy } from '../../model/collections.js';
import type { Document } from '../../model/document.js';
import type { Field } from '../../model/item.js';
import { LIMITS } from '../../model/limits.js';
import { baseName } from '../../model/paths.js';
import { type Entry, entriesOf, openingOf } from '../shared/entries.js';
import { describe, ORNAMENT } from '../shared/entry-item.js';
import { isTicked, readNumberedTasks } from '../shared/numbered-tasks.js';
import { type Candidate, chooseDefinitions, WEAK } from './definitions.js';
import { CHECK_ID, kindsWithParts, PART, parseId, TASK, TASK_ID } from './ids.js';

const TAGS = String.raw`(?:\[[^\][\n]{1,20}\] ?){0,4}`;
/** Also `T00X`, left from the template, and a word for a number, as in `T-ERR`. */
const ANY_TASK_ID = String.raw`${TASK_ID}|T\d{1,3}X|T-[A-Z]{2,12}(?:-?\d{1,4})?|T[A-Z]{1,3}-?\d{3}`;
const leadOf = (id: string): RegExp =>
  new RegExp(String.raw`^(${TAGS}${ORNAMENT}(?:(?:Task|任务|タスク) ?)?)(${id})(?![A-Za-z\d])`, 'u');
const LEAD = leadOf(ANY_TASK_ID);
const LEAD_WITH_PART = leadOf(`${TASK_ID}${PART}|${ANY_TASK_ID}`);
const RANGE_END = /^ ?(?:[-–—~]|\.\.) ?T?(\d{2,6})(?![A-Za-z\d])/;
const MORE_IDS = /^[*`\]]{0,2} ?(?:[,、/&+→]|->|and|to|through) ?[*`[]{0,2}T\d/;
const SHARED_BOX = /(?:[*`\]]{0,2} ?[,、/&+] ?[*`[]{0,2})(T\d{2,6}[a-z]?)(?![A-Za-z\d])/gy;
const REMARK =
  /^[*\] ]{0,3}(?:\((?:cont|part|follow|redo|revis|続|续)|(?:is |are |was )?(?:done|complete|verified|pass)\w*\W*$|[-_.][A-Za-z\d])/i;
const DONE_MARK = /[✅✔☑✓]/u;
const STATE_MARK = /[✅✔☑✓⬜☐❌⏳🔄🚧⏸⏭]/u;
const CHECK_LEAD = new RegExp(String.raw`^(${ORNAMENT})(${CHECK_ID})(?![A-Za-z\d])`, 'u');

/** The IDs that share an entry with its first: `T024-T027`, `T024/T025`. */
function sharersOf(first: string, after: string): string[] {
  const [, stem = '', digits = ''] = /^(T-?)(\d+)$/.exec(first) ?? [];
  const count = Number(RANGE_END.exec(after)?.[1]) - Number(digits);
  if (!stem || !(count > 0)) return [...after.matchAll(SHARED_BOX)].map((match) => match[1] as string);
  if (count >= LIMITS.rangeWidth / 10) return [];
  return Array.from(
    { length: count },
    (_, index) => stem + String(Number(digits) + index + 1).padStart(digits.length, '0'),
  );
}

/** A box or a state mark is the surest sign of a task, then a heading, then bold or tags. */
function rankOf(entry: Entry, hasState: boolean, isLabel: boolean): number {
  if (entry.heading) return 1;
  if (!entry.item) return WEAK + 1;
  if (hasState) return 0;
  return isLabel && !entry.outer ? 2 : WEAK;
}

function tasksAt(document: Document, entry: Entry, lead: RegExp, isAmongBoxes: boolean): Candidate[] {
  const opening = openingOf(document, entry);
  const [, before = '', written] = lead.exec(opening) ?? [];
  if (!written) return [];
  const after = opening.slice(before.length + written.length);
  const box = entry.item?.box ?? /\[([^P\]])\]/u.exec(before)?.[1];
  const hasState = box !== undefined || STATE_MARK.test(before);
  const isSeveral = RANGE_END.test(after) || MORE_IDS.test(after);
  if (!hasState && (isSeveral || (entry.form === 'line' && !before.includes('**') && !after.startsWith(' ['))))
    return [];
  const isLabel = isAmongBoxes || /\*\*|~~/.test(before) || /^ \[(?:P|US\d+)\]/.test(after);
  const start = entry.content.start + before.length;
  const state = entry.form === 'row' ? visibleAt(document, entry.block) : opening;
  const done = box === undefined ? DONE_MARK.test(state) || /\[x\]/i.test(state) : isTicked(box);
  return [written, ...sharersOf(written, after)].map((each) => {
    const { id, key, series, number } = parseId(each);
    const described = describe(document, entry, { start, end: start + written.length });
    described.title = described.title.replace(/^(?:\[[^\][]{1,20}\] ?)+/, '');
    const parallel = /\[P\]/.exec(opening);
    const at = entry.content.start + (parallel?.index ?? 0);
    if (parallel) described.fields.set('parallel', fieldAt(document, { start: at, end: at + 3 }));
    const sequence = /\d[A-Wa-z]?\d?$/.test(id) ? { series, number } : undefined;
    return {
      entry,
      item: { ...described, kind: TASK, id, key, sequence, done },
      rank: isSeveral ? 3 : rankOf(entry, hasState, isLabel),
      isRemark: isSeveral || REMARK.test(after),
    };
  });
}

export function readTasks(document: Document): Candidate[] {
  const entries = entriesOf(document);
  const boxed = new Set(entries.filter(({ item }) => item?.box !== undefined).map(({ group }) => group));
  const leads = entries.flatMap((entry) => LEAD_WITH_PART.exec(openingOf(document, entry))?.[2] ?? []);
  const lead = kindsWithParts(leads.map(parseId)).has(TASK) ? LEAD_WITH_PART : LEAD;
  const tasks = chooseDefinitions(
    document,
    entries.flatMap((entry) => tasksAt(document, entry, lead, boxed.has(entry.group))),
    ({ rank }) => rank < 2,
  );
  if (tasks.length === 0) {
    const entryAt = new Map(entries.map((entry) => [entry.block.start, entry]));
    return readNumberedTasks(document, entries, TASK).map((item) => ({
      item,
      entry: entryAt.get(item.block.start) as Entry,
      rank: 0,
    }));
  }
  // A heading has no box of its own, so those under it speak for it.
  const boxes = groupBy(
    entries.filter((entry) =>
      /\[[ xX]\]|[✅✔]/u.test(
        document.visible.slice(entry.block.start, Math.min(entry.block.end, entry.block.start + 40)),
      ),
    ),
    ({ section }) => section,
  );
  for (const { entry, item } of tasks) {
    const own = entry.heading && boxes.get(entry);
    if (own)
      item.done ||= own.every(({ block }) => !document.visible.slice(block.start, block.start + 40).includes('[ ]'));
    if (entry.heading)
      (item.fields as Map<string, Field>).set(
        'text',
        fieldAt(document, { start: entry.content.end, end: entry.block.end }),
      );
  }
  return tasks;
}

/** Each checklist numbers its own items. */
export function readChecklist(document: Document): Candidate[] {
  const file = baseName(document.path);
  const candidates = entriesOf(document).flatMap((entry) => {
    const [, before = '', written] =
      (entry.item?.box !== undefined && CHECK_LEAD.exec(openingOf(document, entry))) || [];
    if (!written) return [];
    const { kind, id, key } = parseId(written);
    const start = entry.content.start + before.length;
    return [
      {
        entry,
        rank: 0,
        item: { ...describe(document, entry, { start, end: start + written.length }), kind, id, key: `${file} ${key}` },
      },
    ];
  });
  return chooseDefinitions(document, candidates, () => true);
}
