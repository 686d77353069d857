// Files beside a workspace's documents that hold tasks or definitions under another name.
import { REQUIREMENT } from '../../lexicon/labels.js';
import { isTicked } from '../../lexicon/states.js';
import { anyOf } from '../../lexicon/words.js';
import { visibleAt } from '../../markdown/walk.js';
import type { Reader } from '../../model/dialect.js';
import type { Document } from '../../model/document.js';
import type { Item } from '../../model/item.js';
import { baseName, joinPath } from '../../model/paths.js';
import { slipFor } from '../../model/slips.js';
import { anchorOf } from '../reader/anchor.js';
import type { IdScanner } from '../reader/id-scanner.js';
import { soleOpeningOf } from '../reader/opening.js';
import { passagesOf } from '../reader/passages.js';
import type { Unread } from './facts.js';

const TEXT_FILE = /\.(?:md|mdx|markdown|txt)$/i;
const REPORT =
  'summary|report|complet|status|review|analys|progress|verif|valid|result|note|log|check|guide|audit|matrix|trace|coverage|referen';
const COPY = 'old|bak|backup|archiv|orig|copy|draft|previous|legacy|deprecated|template|example|sample|readme';
const LANGUAGE = '(?:en|zh|cn|tw|ja|jp|ko|kr|fr|es|de|pt|ru|vi)(?![a-z])';
/** By its name it reports on the documents, or is a copy or a translation of one. */
const NO_DOCUMENT = new RegExp(`(?<![a-z])(?:${REPORT}|${COPY}|${LANGUAGE})|^[_.]|总结|报告|模板|示例`, 'i');
const NUMBERED_TASK = /^\W{0,3}(?:T-?\d{2,}|\d+\.(?:\d|\s))/;
const OPEN_TASK = /^[-*+] \[ \] (?:\*\*)?(T\d{3,4}[a-z]?)(?![\w-])/gm;
const REQUIREMENT_HEADING = new RegExp(String.raw`^${anyOf(REQUIREMENT, { en: 'user story' })} ?(?:\d|:)`, 'iu');
const NUMBERED_REQUIREMENT = new RegExp(String.raw`^#{2,4} ${anyOf(REQUIREMENT)} ?\d`, 'imu');
const STORY_OR_REQUIREMENT = /^(?:#{2,4} User Story ?\d|(?:[-*+] |#{2,4} )?\*{0,2}FR-?\d+\*{0,2} ?[:：])/im;
const ANY_TASK = /^[-*+] \[[ xX]\] (?:\*\*)?T\d{3}/m;
const CITING_TASK = new RegExp(
  String.raw`\[ \]\*? \d[^\n]*\n(?: +[^\n]*\n){0,20}? +[-*_ ]{1,5}${anyOf(REQUIREMENT)}:`,
  'iu',
);

/** `tasks-phase2.md` and `admin-testcases.md` are named after tasks.md and testcases.md. */
function namesakeOf(name: string, documents: readonly string[]): string | undefined {
  const stem = name.replace(/\.\w+$/, '').toLowerCase();
  const words = [stem, stem.replace(/[-_ ]/g, ''), ...stem.split(/[-_. ]|(?=\d)/)];
  return documents.find((document) => {
    const own = document.replace(/\.\w+$/, '');
    return words.some(
      (word) => word === own || `${word}s` === own || word === `${own}s` || (own.length > 6 && slipFor(word, [own])),
    );
  });
}

function holdsItems(document: Document, namesake: string, scanner: IdScanner | undefined): boolean {
  const passages = passagesOf(document);
  if (namesake.startsWith('task'))
    return passages.some(
      ({ box, content }) => box !== undefined && (!isTicked(box) || NUMBERED_TASK.test(visibleAt(document, content))),
    );
  return passages.some(({ form, content }) => {
    if (form === 'heading' && REQUIREMENT_HEADING.test(visibleAt(document, content))) return true;
    const opening = scanner && soleOpeningOf(scanner, document.visible, content);
    return opening !== undefined && !opening.id.respelling && (opening.setOff || form === 'row');
  });
}

/** An open task that tasks.md lacks. A file that only goes over those of tasks.md holds nothing unread. */
function holdsNewTask(text: string, defined: readonly Item[]): boolean {
  const open = [...text.matchAll(OPEN_TASK)].map(([, id]) => id as string);
  const known = new Set(open.length > 0 ? defined.map(({ id }) => id) : []);
  return open.some((id) => !known.has(id));
}

export interface FileSearch {
  folder: string;
  /** The names under which the format reads items from this folder, the spec's first. */
  names: readonly string[];
  /** Files that were read for their items. */
  read: ReadonlySet<string>;
  scanner?: IdScanner;
  /** The workspace's items. */
  defined: readonly Item[];
}

/** The document that a file stands in for, by its text alone. Beside items that were read, requirements are restated. */
function homeOf(text: string, { names, defined }: FileSearch): string | undefined {
  if (CITING_TASK.test(text) || holdsNewTask(text, defined)) return 'tasks.md';
  if (defined.length > 0) return undefined;
  const isSpec = NUMBERED_REQUIREMENT.test(text) || STORY_OR_REQUIREMENT.test(text);
  return isSpec ? names[0] : ANY_TASK.test(text) ? 'tasks.md' : undefined;
}

export function unreadFiles(search: FileSearch, reader: Reader, isNested: boolean = false): Unread[] {
  const { folder, names, read, scanner } = search;
  const { isIgnored } = reader.settings.config;
  const documents = names.filter((name) => name.endsWith('.md'));
  return reader.tree.entries(folder).flatMap(({ name, kind }): Unread[] => {
    const path = joinPath(folder, name);
    if (read.has(path) || (isIgnored(path) && !isIgnored(folder))) return [];
    if (kind === 'folder' && !isNested && name.toLowerCase() === 'tasks' && names.includes('tasks.md'))
      return unreadFiles({ ...search, folder: path }, reader, true);
    if (kind !== 'file') return [];
    const meant = TEXT_FILE.test(name) ? undefined : slipFor(name, names);
    if (meant) return [{ cause: 'fileName', span: anchorOf(reader.plain(path)), like: meant }];
    // With no spec.md to introduce, a README may be the spec.
    const mayBeSpec = names[0] === 'spec.md' && search.defined.length === 0 && /^readme\.md$/i.test(name);
    if (!TEXT_FILE.test(name) || (NO_DOCUMENT.test(baseName(path)) && !mayBeSpec)) return [];
    // In tasks/, a file on one task of tasks.md has boxes for its steps, so only a task's own form counts.
    const namesake = isNested ? undefined : namesakeOf(name, documents);
    const text = namesake || !names.includes('tasks.md') ? undefined : reader.tree.read(path);
    const like = namesake
      ? holdsItems(reader.peek(path), namesake, scanner) && namesake
      : typeof text === 'string' && homeOf(text, search);
    return like ? [{ cause: 'file', span: anchorOf(reader.markdown(path)), like }] : [];
  });
}
