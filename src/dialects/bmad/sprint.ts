// sprint-status.yaml, which gives each epic and story a key and a status.
import type { Field } from '../../model/item.js';
import type { SourceFile } from '../../model/source.js';
import type { Range } from '../../model/span.js';
import { entriesIn, entryNamed, type YamlEntry } from '../../yaml/entries.js';
import { anchorOf } from '../reader/anchor.js';
import type { Identity } from '../reader/id-scanner.js';
import type { Unread } from '../unread/facts.js';
import { storyNameOf } from './files.js';
import { epicId, storyId } from './ids.js';

const EPIC_KEY = /^epic-(\d{1,3}[a-z]?)$/i;
const NAMES_STORY = /^[^#\r\n]{0,80}?(?<![\w.-])\d{1,3}-\d{1,3}-[a-z]/m;

export interface SprintEntry {
  id: Identity;
  /** For a story, the name of its file without `.md`. */
  name: Field;
  status: Field;
  /** The comment at the end of its line. */
  remark: string;
}

export function readSprint({ path, text }: SourceFile): SprintEntry[] {
  const field = ({ start, end }: Range): Field => ({ file: path, start, end, text: text.slice(start, end) });
  const statuses = entryNamed(entriesIn(text, { start: 0, end: text.length }), 'development_status');
  // Some keep each epic's stories under it.
  const withStories = (entry: YamlEntry): YamlEntry[] => {
    const own = EPIC_KEY.test(entry.name) ? entriesIn(text, entry.below) : [];
    const stories = entryNamed(own, 'stories');
    return [entry, ...(stories ? entriesIn(text, stories.below) : own)];
  };
  return (statuses ? entriesIn(text, statuses.below) : [])
    .flatMap(withStories)
    .flatMap(({ name, key, value, below }) => {
      const [epic, story] = [EPIC_KEY.exec(name)?.[1], storyNameOf(name)];
      const id = epic ? epicId(epic) : story && storyId(story);
      const status = entryNamed(entriesIn(text, below), 'status')?.value ?? value;
      return id
        ? {
            id,
            name: field(key),
            status: field(status),
            remark: /^["']? +#(.*)/.exec(text.slice(status.end, status.end + 200))?.[1] ?? '',
          }
        : [];
    });
}

/** A sprint file that names stories in a shape of its own, so that no status of theirs is compared. */
export function unreadSprint(file: SourceFile): Unread[] {
  const isUnread = NAMES_STORY.test(file.text) && readSprint(file).length === 0;
  return isUnread ? [{ cause: 'file', span: anchorOf(file), like: 'development_status' }] : [];
}
