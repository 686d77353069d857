// Tells the files of stories from the notes beside them, and joins each to its story and its sprint key.
import { stageStateOf } from '../../lexicon/states.js';
import { fieldAt } from '../../markdown/fields.js';
import { plainText } from '../../markdown/plain-text.js';
import { groupBy } from '../../model/collections.js';
import type { Document } from '../../model/document.js';
import type { Field, Item } from '../../model/item.js';
import { baseName } from '../../model/paths.js';
import { spanIn } from '../../model/span.js';
import type { CitedFile } from '../../roles/sources.js';
import { anchorOf } from '../reader/anchor.js';
import type { Identity } from '../reader/id-scanner.js';
import type { IdReader } from '../reader/index.js';
import { Page } from '../reader/page.js';
import { statusOf } from '../reader/records.js';
import { storyNameOf, storyNumberOf } from './files.js';
import { storyId } from './ids.js';
import type { SprintEntry } from './sprint.js';
import { taskSectionOf } from './story-parts.js';

const SOURCE = /\[Source: *[`*[]{0,3}(?:\.{0,2}\/)*((?:[\w.-]{1,100}\/){0,12}\w[\w.-]{0,100}\.md)(?![\w/])/dgi;

export interface StoryFile {
  story: Item;
  page: Page;
  status?: Field;
  entry?: SprintEntry;
}

/** Its developer has finished with it. */
export const isBuilt = ({ status, entry }: StoryFile): boolean =>
  [status, entry?.status].some((each) => stageStateOf(each?.text) === 'done' || /review/i.test(each?.text ?? ''));

const stemOf = ({ path }: Document): string => baseName(path).replace(/\.md$/i, '').toLowerCase();
const numberOf = (document: Document): Identity => storyId(storyNameOf(baseName(document.path)) ?? '');

function definedBy(document: Document, id: Identity): Item {
  const span = anchorOf(document);
  const title = plainText(fieldAt(document, span).text).replace(/^[^:]{0,30}\d\w?: */, '');
  return {
    ...id,
    span,
    block: spanIn(document.path, { start: 0, end: document.text.length }),
    title,
    fields: new Map(),
  };
}

export function addStoryFiles(
  ids: IdReader,
  documents: readonly Document[],
  sprint: readonly SprintEntry[],
): StoryFile[] {
  const byName = groupBy(sprint, ({ name }) => name.text.toLowerCase());
  const byNumber = groupBy(
    sprint.filter(({ id }) => id.kind === 'story'),
    ({ id }) => id.key,
  );
  const entriesNaming = (document: Document): SprintEntry[] | undefined =>
    byName.get(stemOf(document)) ?? byName.get(stemOf(document).replace(/^spec-/, ''));
  const hasTasks = (document: Document): boolean =>
    taskSectionOf(new Page(document, { defines: () => false }, ids.vocabulary, ids.scanner)).length > 0;
  return [...groupBy(documents, (document) => numberOf(document).key)].flatMap(([key, namesakes]) => {
    const isTracked = (document: Document): boolean => entriesNaming(document) !== undefined;
    const isStory = (document: Document): boolean =>
      statusOf(document)
        ? hasTasks(document) || (namesakes.length === 1 && !!storyNumberOf(stemOf(document)))
        : namesakes.length === 1 && hasTasks(document);
    const own = [...namesakes.filter(isTracked), ...namesakes.filter((each) => !isTracked(each) && isStory(each))];
    return own.map((document, place): StoryFile => {
      // Two sets of epics may each have a story 1.1.
      const id =
        place === 0
          ? numberOf(document)
          : { ...numberOf(document), key: `${key} ${document.path}`, sequence: undefined };
      const story = ids.index.find(id) ?? definedBy(document, id);
      if (story.span.file === document.path) ids.addItem(story);
      else story.restatements = [spanIn(document.path, { start: 0, end: document.text.length })];
      const page = ids.addDocument(document, {
        owner: story,
        defines: (kind) => kind === 'criterion' || kind === 'task',
      });
      const [entry, rival] = entriesNaming(document) ?? (own.length === 1 ? byNumber.get(key) : undefined) ?? [];
      const file = { story, page, status: statusOf(document), entry: rival ? undefined : entry };
      // Where there is no box to tick, the story's status is that of its tasks.
      if (isBuilt(file) && taskSectionOf(page).every(({ box }) => box === undefined))
        for (const { item } of ids.definitionsIn(document)) if (item.kind === 'task') item.done = true;
      return file;
    });
  });
}

/** The documents in its `[Source: path#part]` notes. Source files come and go as later stories are built. */
export function sourcesOf(file: StoryFile): CitedFile[] {
  const { document } = file.page;
  return [...document.visible.matchAll(SOURCE)].map(({ indices }) => {
    const [start, end] = indices?.[1] ?? [0, 0];
    return { ...fieldAt(document, { start, end }), isSpent: isBuilt(file) };
  });
}
