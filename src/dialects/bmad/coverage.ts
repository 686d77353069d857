// What should cover what: an epic each requirement, a sprint key each story, and a task each criterion.

import { COVERAGE_MAP, EPIC, LATER } from '../../lexicon/labels.js';
import { stageStateOf } from '../../lexicon/states.js';
import { anyOf } from '../../lexicon/words.js';
import { linesOf } from '../../markdown/rows.js';
import { groupBy, isEmpty } from '../../model/collections.js';
import type { Item, Link } from '../../model/item.js';
import { parentOf } from '../../model/paths.js';
import { spanIn } from '../../model/span.js';
import type { Expectation } from '../../model/workspace.js';
import { type Citing, coversAmong } from '../reader/cover.js';
import { echoTest } from '../reader/echo.js';
import { linkOf } from '../reader/id-scanner.js';
import type { IdReader } from '../reader/index.js';
import type { ItemIndex } from '../reader/item-index.js';
import type { Page } from '../reader/page.js';
import { wordedIds } from '../reader/titles.js';
import { isSpec } from './files.js';
import { epicId, epicKeyOf } from './ids.js';
import type { SprintEntry } from './sprint.js';
import { isBuilt, type StoryFile } from './stories.js';
import { tasksForAll } from './story-parts.js';

export const MEASURES = ['FR->epic', 'FR->story', 'criterion->task'];

const EPIC_IDS = wordedIds(EPIC, epicId);
/** A remark such as "(post-MVP)" or "(v2)". */
const PUT_OFF = new RegExp(`[[(](?:${anyOf(LATER)}|v[2-9])`, 'iu');
/** It asks for no work of its own. */
const KEEPS_AS_IT_IS =
  /\bcontinues? to\b|\bno (?:breaking|regression)|\bunchanged\b|\bstill (?:work|pass)|\bexisting .{0,30}\b(?:pass|work)/i;
const MAP_TITLE = new RegExp(anyOf(COVERAGE_MAP), 'iu');

/** The lines of a coverage map, `FR1: Epic 1 - …`, as links from the epics. The map may stand in a fence. */
export function mapLinks({ document, passages, scanner }: Page, index: ItemIndex): Link[] {
  const { path, text } = document;
  const source = { path, visible: text };
  const map = passages.find(
    ({ heading, content }) => heading && MAP_TITLE.test(text.slice(content.start, content.end)),
  );
  return (map ? linesOf(text, map.block) : []).flatMap((line) => {
    const epics = scanner
      .with(EPIC_IDS)
      .scan(source, line, true)
      .flatMap(({ id }) => index.find(id) ?? []);
    return scanner
      .scan(source, line, true)
      .flatMap((citation) =>
        (epics.length > 0 ? epics : [undefined]).map((epic) => linkOf(path, citation, 'mention', epic)),
      );
  });
}

interface Covering {
  ids: IdReader;
  links: readonly Link[];
  /** Those of the coverage map, where there is one set of epics and it has one. */
  mapped: readonly Link[];
  files: readonly StoryFile[];
  sprint: readonly SprintEntry[];
}

/** A task for `(AC: all)` cites its story as a whole. */
function citingAll({ page, story: { kind, key } }: StoryFile, ids: IdReader): Citing[] {
  const tasks = new Map(ids.definitionsIn(page.document).map(({ passage, item }) => [passage, item]));
  return tasksForAll(page).map((passage) => ({
    kind,
    key,
    from: tasks.get(passage),
    span: spanIn(page.document.path, passage.content),
  }));
}

export function expectationsOf({ ids, links, mapped, files, sprint }: Covering): Expectation[] {
  const { index } = ids;
  const from = (...kinds: string[]): Link[] => links.filter((link) => kinds.includes(link.from?.kind ?? ''));
  const ofCriteria = from('task').filter((link) => link.kind === 'criterion' && index.find(link));
  const ofStories = files.flatMap((file) => citingAll(file, ids));
  const citingStories = new Set([
    ...ofCriteria.map((link) => link.from?.parent),
    ...ofStories.map((link) => index.find(link)),
  ]);
  const cited = groupBy(new Set(ofCriteria.map((link) => index.find(link))), (criterion) => criterion?.parent);
  const listed = groupBy(index.ofKind('criterion'), ({ parent }) => parent);
  const seldomCites = ({ parent }: Item): boolean =>
    (cited.get(parent)?.length ?? 0) * 2 < (listed.get(parent)?.length ?? 0);
  const tracked = new Set(sprint.flatMap(({ id }) => (id.kind === 'story' ? id.key : [])));
  const closed = new Set(
    sprint.flatMap(({ id, status }) => (id.kind === 'epic' && stageStateOf(status.text) === 'done' ? id.key : [])),
  );
  const filed = new Set(files.map(({ story }) => story));
  const finished = new Set<Item | undefined>(files.filter(isBuilt).map(({ story }) => story));
  const isEchoed = echoTest(ids, ({ block }) => block.file);
  const epicsOf = coversAmong([...mapped, ...from('epic', 'story')], index);
  const isInEpic = (item: Item): boolean => !isEmpty(epicsOf(item));
  const frs = index.ofKind('FR');
  const hasSecondPrd = new Set(frs.map(({ span }) => parentOf(span.file))).size > 1;
  const mappedShare = frs.filter(isInEpic).length / frs.length;
  return [
    {
      from: 'FR',
      to: 'epic',
      // A map that has few of them is that of one increment.
      uncovered: mapped.length > 0 && mappedShare > 0.6 ? 'warning' : 'figure',
      appliesTo: ({ title }) => mappedShare > 0 && !PUT_OFF.test(title),
      // A second PRD may be another product's, whose epics are not written yet.
      isSettled: () => hasSecondPrd,
      coversOf: epicsOf,
      remedy: { en: 'give it to an epic in the FR coverage map', zh: '在 FR 覆盖图中把它分给某个史诗' },
    },
    { from: 'FR', to: 'story', uncovered: 'figure' },
    {
      from: 'story',
      to: 'sprint',
      noun: { en: 'key in sprint-status.yaml', zh: 'sprint-status.yaml 条目' },
      uncovered: 'warning',
      appliesTo: (story) => (tracked.size > 0 && !filed.has(story)) || tracked.has(story.key),
      isCovered: ({ key }) => tracked.has(key),
      isSettled: (story) => closed.has(epicKeyOf(story)),
      remedy: { en: 'run sprint planning again, or remove the story', zh: '请重新执行冲刺规划，或删除这个故事' },
    },
    {
      from: 'criterion',
      to: 'task',
      uncovered: 'warning',
      // A spec's criteria are for the whole of it, and its template ties no task to one.
      appliesTo: ({ parent, span }) => citingStories.has(parent) && !isSpec(span.file),
      isSettled: (item) =>
        finished.has(item.parent) || seldomCites(item) || KEEPS_AS_IT_IS.test(item.title) || isEchoed(item),
      coversOf: coversAmong([...ofCriteria, ...ofStories], index),
      remedy: {
        en: 'cite it, as in (AC: 1), from the task that does the work, or add that task',
        zh: '在完成它的任务中用 (AC: 1) 这样的写法引用它，或补上该任务',
      },
    },
  ];
}
