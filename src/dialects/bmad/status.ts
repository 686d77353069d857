// A story's status is in its file, in the sprint file, and in its boxes. All that disagrees is one finding for the story.
import { isTicked, mayStayOpen, stageStateOf, waitsForOthers } from '../../lexicon/states.js';
import { stemsOf } from '../../lexicon/stems.js';
import { visibleAt } from '../../markdown/walk.js';
import { groupBy } from '../../model/collections.js';
import { baseName } from '../../model/paths.js';
import { type Span, spanIn } from '../../model/span.js';
import type { StatusRecord, Work } from '../../roles/status.js';
import type { ItemIndex } from '../reader/item-index.js';
import type { Passage } from '../reader/passages.js';
import { record, statusRecord } from '../reader/records.js';
import { isSpec } from './files.js';
import { epicKeyOf } from './ids.js';
import type { SprintEntry } from './sprint.js';
import type { StoryFile } from './stories.js';
import { taskSectionOf } from './story-parts.js';

/** How far into an open task its reason may stand, since that is often in its first step. */
const REACH = 300;

/** `isDone`: the story is said to be. Otherwise only the open steps of a ticked task contradict anything. */
function boxRecords({ page }: StoryFile, isDone: boolean): StatusRecord[] {
  const section = taskSectionOf(page);
  const inSection = new Set<Passage | undefined>(section);
  const isExcused = (passage: Passage | undefined): boolean =>
    passage !== undefined &&
    inSection.has(passage) &&
    (mayStayOpen(page.firstWords(passage)) || isExcused(passage.outer ?? passage.section));
  const boxes = section.filter(({ box }) => box !== undefined);
  const steps = groupBy(boxes, ({ outer }) => outer);
  const onlyLeadsIn = (each: Passage): boolean =>
    each.outer !== undefined && (steps.get(each)?.every(({ box }) => isTicked(box)) ?? false);
  const open = boxes.filter((each) => !isTicked(each.box) && !isExcused(each) && (isDone || isTicked(each.outer?.box)));
  const at = ({ content }: Passage): Span => spanIn(page.document.path, content);
  const en = `${open.length} of its ${boxes.length} boxes ${open.length === 1 ? 'is' : 'are'} open`;
  const wordsOf = ({ outer, box, content, block }: Passage): string =>
    visibleAt(
      page.document,
      outer || isTicked(box) ? content : { ...content, end: Math.min(block.end, content.start + REACH) },
    );
  const waits = (each: Passage | undefined): boolean =>
    each !== undefined && (waitsForOthers(wordsOf(each)) || waits(each.outer));
  // Where most boxes are open, nobody has kept them up, whatever they say.
  const isKept = open.length * 2 < boxes.length;
  const said = open.map((each) => ({
    ...record(at(each), false, en, `${boxes.length} 个复选框中有 ${open.length} 个未勾选`),
    isExplained: isKept && (waits(each) || onlyLeadsIn(each)),
  }));
  const ticked = isDone ? undefined : open[0]?.outer;
  return ticked ? [record(at(ticked), true, 'a task is ticked', '有任务已勾选'), ...said] : said;
}

/** A later plan may give the number to another story, whose key then has none of this file's words. */
function mayBeAnother({ page, entry }: StoryFile): boolean {
  const [own, keyed] = [stemsOf(baseName(page.document.path)), stemsOf(entry?.name.text ?? '')];
  return own.length > 1 && keyed.length > 1 && !own.some((stem) => keyed.includes(stem));
}

function storyWork(file: StoryFile): Work[] {
  const { story, page, status, entry } = file;
  if ([status, entry?.status].some((each) => stageStateOf(each?.text) === 'dropped')) return [];
  // The build workflow ends by marking its spec done and moving the sprint key to review.
  const isHandedOver = isSpec(page.document.path) && /^\W*(?:in.)?review/i.test(entry?.status.text ?? '');
  const isExplained = mayBeAnother(file);
  const stated = [
    ...statusRecord(status, { en: 'its file', zh: '故事文件' }),
    ...statusRecord(isHandedOver ? undefined : entry?.status),
  ].map((each) => ({ ...each, isExplained }));
  const isDone = stated.some((each) => each.isDone);
  const boxes = boxRecords(file, isDone);
  const span = stated.every((each) => each.isDone) || !isDone ? boxes.find((each) => !each.isDone)?.span : undefined;
  return [{ id: story.id, item: story, span, records: isDone ? [...stated, ...boxes] : boxes }];
}

/** `numbers` has the story's key for each numbered file, whether or not it is read. */
export function worksOf(
  files: readonly StoryFile[],
  sprint: readonly SprintEntry[],
  numbers: readonly string[],
  index: ItemIndex,
): Work[] {
  const filesByNumber = groupBy(numbers, (key) => key);
  const joined = new Set(files.map(({ entry }) => entry));
  const groups = groupBy(sprint, ({ id, name }) => `${name.file} ${epicKeyOf(id)}`);
  const ofEpics = [...groups.values()].flatMap((entries): Work[] => {
    const own = entries.find(({ id }) => id.kind === 'epic');
    const stories = entries.filter(({ id }) => id.kind === 'story');
    const key = epicKeyOf((entries[0] as SprintEntry).id);
    const item = index.find({ kind: 'epic', key });
    const epic = { id: item?.id ?? `epic-${key}`, item };
    const [said] = statusRecord(own?.status);
    const parts = stories.flatMap(({ id, status, remark }) =>
      statusRecord(status, { en: 'it', zh: '其中' }, `story ${id.id}`).map((each) => ({
        ...each,
        isExplained: mayStayOpen(`(${remark.trim()})`),
      })),
    );
    const open = parts.filter(({ isDone }) => !isDone);
    const taken = groupBy(
      stories.filter((each) => joined.has(each)),
      ({ id }) => id.key,
    );
    // Where two keys have one number, a file that is named after one is not the other's too.
    const hasFile = (entry: SprintEntry): boolean =>
      joined.has(entry) || (filesByNumber.get(entry.id.key)?.length ?? 0) > (taken.get(entry.id.key)?.length ?? 0);
    // Some projects keep no story files at all.
    const fileless = stories.filter(
      (entry) =>
        numbers.length > 0 && /^\d/.test(entry.id.key) && !hasFile(entry) && stageStateOf(entry.status.text) === 'done',
    );
    const lacking = fileless.flatMap(({ id, name, status }) => {
      const story = taken.has(id.key) ? name.text : id.id;
      return [
        ...statusRecord(status, undefined, `story ${story}`),
        { ...record(name, false, `story ${story} has no file`, `故事 ${story} 没有文件`), isExplained: true },
      ];
    });
    const works: Work[] = [{ ...epic, records: lacking }];
    if (said?.isDone) works.push({ ...epic, records: [said, ...open] });
    else if (said && stories.length > 0 && parts.length === stories.length && open.length === 0)
      works.push({
        ...epic,
        isTolerated: true,
        records: [record(said.span, true, 'all its stories are done', '它的故事都已完成'), said],
      });
    return works;
  });
  return [...files.flatMap(storyWork), ...ofEpics];
}

/** A story that has no file, and that the sprint file does not call done or dropped. */
export function hasUndraftedStory(
  index: ItemIndex,
  files: readonly StoryFile[],
  sprint: readonly SprintEntry[],
): boolean {
  const closed = sprint.filter(
    ({ id, status }) => id.kind === 'story' && (stageStateOf(status.text) ?? 'open') !== 'open',
  );
  const settled = new Set([...files.map(({ story }) => story.key), ...closed.map(({ id }) => id.key)]);
  return index.ofKind('story').some(({ key, retired }) => !retired && !settled.has(key));
}
