import type { Dialect, Reader } from '../../model/dialect.js';
import type { Link } from '../../model/item.js';
import { baseName, parentOf } from '../../model/paths.js';
import { type DocumentNotes, emptyNotes, type Workspace } from '../../model/workspace.js';
import { citedFiles, spentDocuments } from '../../roles/sources.js';
import { hasUnplannedWork, workRecords } from '../../roles/status.js';
import { anchorOf } from '../reader/anchor.js';
import { phaseAt } from '../reader/feature-files.js';
import { linkOf } from '../reader/id-scanner.js';
import { IdReader } from '../reader/index.js';
import type { ItemIndex } from '../reader/item-index.js';
import type { Page } from '../reader/page.js';
import { ROLE_RULES_OFF, roleFacts } from '../reader/role-facts.js';
import { accounted } from '../unread/index.js';
import { expectationsOf, MEASURES, mapLinks } from './coverage.js';
import { filesOf, rootOf, storyNumberOf } from './files.js';
import { FORMAT, KINDS, requirements } from './format.js';
import { epicKeyOf, storyId } from './ids.js';
import { readSprint, unreadSprint } from './sprint.js';
import { hasUndraftedStory, worksOf } from './status.js';
import { addStoryFiles, isBuilt, type StoryFile, sourcesOf } from './stories.js';

const REQUIREMENTS = ['FR', 'NFR'];
const WORK = ['epic', 'story'];

/** An unknown requirement is no fault where the epics state it themselves, or where the PRD speaks of one that is gone. */
function excuseUnknown(links: readonly Link[], epics: readonly Page[], index: ItemIndex): void {
  const stated = new Set(epics.flatMap((page) => requirements(page, []).map(({ id }) => id.key)));
  const inEpics = new Set(epics.map(({ document }) => document.path));
  for (const link of links) {
    const isExcused = stated.has(link.key) || !inEpics.has(link.span.file);
    if (link.kind !== 'criterion' && isExcused && !index.find(link)) link.strength = 'tentative';
  }
}

/** Only a gate misses anything: stories are drafted one at a time, and small work has no PRD. */
function missingAt(
  gate: number,
  hasPrd: boolean,
  index: ItemIndex,
  files: readonly StoryFile[],
): DocumentNotes['missing'] {
  const filed = new Set(files.map(({ story }) => story));
  const stories = index.ofKind('story');
  return [
    ...(hasPrd ? [] : [{ name: 'prd.md', phase: 1 }]),
    ...(index.kinds.includes('epic') ? [] : [{ name: 'epics.md', phase: 2 }]),
    ...stories
      .filter((story) => !filed.has(story) && !story.retired)
      .map(({ id }) => ({ name: { en: `the file of story ${id}`, zh: `故事 ${id} 的文件` }, phase: 3 })),
  ].filter(({ phase }) => phase <= gate);
}

function read(root: string, reader: Reader): Workspace | undefined {
  const paths = filesOf(root, reader.tree);
  const ids = new IdReader(FORMAT);
  const { index } = ids;
  const add = (path: string, kinds: readonly string[]): Page =>
    ids.addDocument(reader.markdown(path), { defines: (kind) => kinds.includes(kind), onlyMentions: true });
  // In version 4 the epics are part of the PRD.
  const prds = paths.prds.map((path) =>
    add(path, paths.epics.length > 0 && !/\bepic/i.test(baseName(path)) ? REQUIREMENTS : [...REQUIREMENTS, ...WORK]),
  );
  const epics = paths.epics.map((path) => add(path, prds.length > 0 ? WORK : [...REQUIREMENTS, ...WORK]));
  const sprintFiles = paths.sprints.map((path) => reader.plain(path));
  const sprint = sprintFiles.flatMap(readSprint);
  const files = addStoryFiles(
    ids,
    paths.stories.map((path) => reader.markdown(path)),
    sprint,
  );
  const first = ids.documents[0]?.page.document ?? sprintFiles[0];
  if (!first) return undefined;
  for (const story of index.ofKind('story')) story.parent = index.find({ kind: 'epic', key: epicKeyOf(story) });

  const mapped = epics.flatMap((page) => mapLinks(page, index));
  const inMap = new Set(mapped.map(({ span }) => `${span.file} ${span.start}`));
  const links = [
    ...mapped,
    ...ids.link().filter(({ span }) => !inMap.has(`${span.file} ${span.start}`)),
    ...sprint.map(({ id, name }) => linkOf(name.file, { ...name, id }, 'tentative')),
  ];
  excuseUnknown(links, epics, index);
  const numbers = paths.stories.flatMap((path) => storyNumberOf(baseName(path)) ?? []).map((each) => storyId(each).key);
  const gate = reader.settings.phase;
  const phase = phaseAt(gate, files.length > 0 ? 3 : index.kinds.includes('story') ? 2 : 1);
  const workspace: Workspace = {
    root,
    projectRoot: parentOf(root),
    dialect: bmad.name,
    anchor: anchorOf(first),
    phase,
    kinds: KINDS.map((kind) => ({ ...kind, unknown: !index.kinds.includes(kind.name) })),
    items: index.items,
    links,
    expectations: phase.value >= 2 ? expectationsOf({ ids, links, mapped, files, sprint }) : [],
    notes: {
      ...emptyNotes(),
      missing: gate === undefined ? [] : missingAt(gate, prds.length > 0, index, files),
      empty:
        index.items.length === 0 && !first.problem
          ? [{ span: anchorOf(first), expected: ['FR', 'story'], isStub: true }]
          : [],
      wideRanges: ids.scanner.ranges.tooWide,
    },
    handoffs: [],
    facts: roleFacts(ids, links)
      .provide(workRecords, () => worksOf(files, sprint, numbers, index))
      .provide(hasUnplannedWork, () => hasUndraftedStory(index, files, sprint))
      .provide(spentDocuments, () => new Set(files.filter(isBuilt).map(({ page }) => page.document.path)))
      .provide(citedFiles, () => files.flatMap(sourcesOf)),
  };
  return accounted(workspace, reader, { from: ids, own: sprintFiles.flatMap(unreadSprint) });
}

export const bmad: Dialect = {
  name: 'bmad',
  rootOf,
  read,
  kinds: KINDS,
  measures: MEASURES,
  severities: { ...ROLE_RULES_OFF, 'id/undefined': 'gate', 'id/duplicate': 'gate' },
};
