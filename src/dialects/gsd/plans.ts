// A plan is a file, and its front matter has its links, its wave and the files that it changes.

import { stageStateOf } from '../../lexicon/states.js';
import { fieldAt } from '../../markdown/fields.js';
import { plainText } from '../../markdown/plain-text.js';
import { groupBy } from '../../model/collections.js';
import type { Reader } from '../../model/dialect.js';
import type { Document } from '../../model/document.js';
import type { Field, Item } from '../../model/item.js';
import { spanIn } from '../../model/span.js';
import type { CitedFile } from '../../roles/sources.js';
import type { ParallelClaim, TaskDetails } from '../../roles/task.js';
import { entryNamed, itemsOf } from '../../yaml/entries.js';
import { type IdScanner, numberedId } from '../reader/id-scanner.js';
import { frontMatterOf } from '../reader/records.js';
import { detailsOf } from '../reader/task-details.js';
import type { Unread } from '../unread/facts.js';
import { misspeltKeys } from '../unread/keys.js';
import type { PhaseFolder, PlanFiles } from './files.js';

const OBJECTIVE = /<objective>\s*([^\r\n<]{1,300})/;
const CONTEXT_LINE = /(?<=^(?:- )?@)[\w.][^\s*{}<>[\]$:]{0,300}\.md(?![\w/])/gm;
/** GSD's own files are installed on each machine. */
const INSTALLED = /(?:get-shit-done|gsd-core)\//;

export interface Plan extends PlanFiles {
  item: Item;
  document: Document;
  folder: PhaseFolder;
  /** It waits for a person, and may end without a summary. */
  isCheckpoint: boolean;
  /** It mends what verification found, after the other plans, and numbers its waves from 1 again. */
  closesGaps: boolean;
  list(key: string): Field[];
}

export function readPlan(files: PlanFiles, path: string, folder: PhaseFolder, reader: Reader): Plan {
  const document = reader.markdown(path);
  const entries = frontMatterOf(document);
  const list = (key: string): Field[] => {
    const entry = entryNamed(entries, key);
    return entry ? itemsOf(document.text, entry).map((range) => fieldAt(document, range)) : [];
  };
  const [[wave], [number], [status]] = [list('wave'), list('plan'), list('status')];
  const heading = document.headings[0] && fieldAt(document, document.headings[0].content);
  const item: Item = {
    ...numberedId('plan', files.id, files.key),
    span: spanIn(path, number ?? heading ?? document.lines.rangeOf(1)),
    block: spanIn(path, { start: 0, end: document.text.length }),
    title: plainText(OBJECTIVE.exec(document.text)?.[1] ?? heading?.text ?? ''),
    fields: new Map(wave ? [['wave', wave]] : []),
    done: files.summary !== undefined,
    retired: stageStateOf(status?.text) === 'dropped',
  };
  const isCheckpoint = list('autonomous')[0]?.text === 'false';
  return { ...files, item, document, folder, list, isCheckpoint, closesGaps: list('gap_closure')[0]?.text === 'true' };
}

export function detailsOfPlan({ item, folder, closesGaps, list }: Plan): TaskDetails {
  const number = Number.parseInt(item.fields.get('wave')?.text ?? '', 10);
  // A plan with no wave is beside no other.
  const group = Number.isNaN(number) ? item.key : `${folder.path} ${closesGaps}`;
  return {
    ...detailsOf(item, undefined, list('files_modified')),
    wave: { group, number: number || 0 },
    isPrompt: true,
  };
}

/** The plans of each wave that change one file. Of several files that the same plans share, the first stands for all. */
export function claimsByWave(details: ReadonlyMap<Item, TaskDetails>): ParallelClaim[][] {
  const claims = [...details].flatMap(([task, { files, wave }]) =>
    task.retired ? [] : files.map((path) => ({ task, path, wave: wave?.number, group: wave?.group })),
  );
  const byFile = groupBy(claims, ({ group, wave, path }) => `${group} ${wave} ${path.text}`).values();
  const byPlans = groupBy(byFile, (same) => same.map(({ task }) => task.key).join());
  return [...byPlans.values()].map(([first]) => first ?? []);
}

/** The documents on its `@` lines. Source files come and go as plans are carried out. */
export function contextOf({ document, item }: Plan, isShipped: boolean): CitedFile[] {
  return [...document.visible.matchAll(CONTEXT_LINE)]
    .filter(([path]) => !INSTALLED.test(path))
    .map(({ 0: path, index }) => ({
      ...fieldAt(document, { start: index, end: index + path.length }),
      isSpent: isShipped || item.done,
    }));
}

/** Misspelt keys, and entries of `requirements` that are one word with a number and yet no ID. */
export function unreadIn({ document, list }: Plan, scanner: IdScanner): Unread[] {
  const source = { path: document.path, visible: document.text };
  const strays = list('requirements').filter(
    (field) => /^[A-Za-z][\w-]*\d$/.test(field.text) && scanner.scan(source, field, true).length === 0,
  );
  return [
    ...misspeltKeys(document, ['requirements', 'depends_on', 'files_modified']),
    ...strays.map((field): Unread => ({ cause: 'citation', span: spanIn(document.path, field), like: 'AUTH-01' })),
  ];
}
