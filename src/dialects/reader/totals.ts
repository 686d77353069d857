// Counts that a document gives of its own items: "Total tasks: 45", "共 36 条用例".

import { anyOf, type Words } from '../../lexicon/words.js';
import { matchesIn } from '../../markdown/walk.js';
import { groupBy } from '../../model/collections.js';
import type { Document } from '../../model/document.js';
import type { Item } from '../../model/item.js';
import type { Localized } from '../../model/language.js';
import { spanIn } from '../../model/span.js';
import type { Role } from '../../model/workspace.js';
import type { StatedTotal } from '../../roles/status.js';
import type { IdReader } from './index.js';

export type Nouns = Readonly<Partial<Record<Role, { of: Localized; words: Words }>>>;

const NOUNS: Nouns = {
  task: { of: { en: 'tasks', zh: '任务' }, words: { en: 'task(s), task count', zh: '任务, 任務', ja: 'タスク' } },
  test: { of: { en: 'test cases', zh: '测试用例' }, words: { en: 'test cases', zh: '用例, 测试用例' } },
};
const TOTAL: Words = { en: 'total, total number of', zh: '总, 總, 总计, 共, 共计, 合计', ja: '総, 合計' };
const MARKS = '[*_ |]{0,5}';
const LINE_START = String.raw`^[-*>|# \t]{0,12}`;
/** What follows a whole count. A range, a share or a sum is none. */
const ENDS = String.raw`(?![\d/%+~-]|\.\d| ?[-+–] ?\d| P\d|[^\n]{0,60} \+ \d)`;
const DIGITS = String.raw`(\d{1,5})${ENDS}`;

function patternOf(words: Words): RegExp {
  const [total, noun] = [anyOf(TOTAL), anyOf(words)];
  const forms = [
    `${total} ?${noun}(?:数|數|数量)?${MARKS}[:|]${MARKS}${DIGITS}`,
    `${noun}(?:总数|總數|総数)${MARKS}[:|]?${MARKS}${DIGITS}`,
    `${total}${MARKS}:?${MARKS}${DIGITS}${MARKS}(?:[个個条] ?)?${noun}(?![a-z])`,
  ];
  return new RegExp(`${LINE_START}(?:${forms.join('|')})`, 'dgimu');
}

/** With and without those that are retired or optional, that have parts, that are parts, or that have no number or no whole one. */
function countsOf(items: readonly Item[]): number[] {
  const parents = new Set(items.map(({ parent }) => parent));
  const live = items.filter(({ retired }) => !retired);
  // Beside numbered tasks, a box with no number may be a closing checklist's.
  const numbered = live.filter(({ sequence }) => sequence);
  return [live, numbered.length > 0 ? numbered : live, items, live.filter(({ optional }) => !optional)].flatMap(
    (some) => [
      some.length,
      some.filter((item) => !parents.has(item)).length,
      some.filter(({ parent }) => !parent).length,
      some.filter(({ id }) => /^\d+$/.test(id)).length || some.length,
    ],
  );
}

/** Its writer may have counted each ID once, gone by the last number, or counted the numbered headings. */
function otherCountsOf(items: readonly Item[], { headings, visible }: Document): number[] {
  const titles = headings.filter(({ content }) => /^\d+\.\d/.test(visible.slice(content.start, content.start + 8)));
  const last = items.reduce(
    (most, { id, sequence }) => Math.max(most, (/^[A-Z]/.test(id) && sequence?.number) || 0),
    0,
  );
  return [new Set(items.map(({ key }) => key)).size, last, titles.length].filter((count) => count > 0);
}

/** A total that stands in a section of items may be that section's. With none there, it is the document's. */
function inSectionAt(offset: number, { headings }: Document, items: readonly Item[]): readonly Item[] {
  const { start = 0, sectionEnd = 0 } = headings.findLast((heading) => heading.start <= offset) ?? {};
  const within = items.filter(({ span }) => span.start >= start && span.start < sectionEnd);
  return within.length > 0 ? within : items;
}

/** Only where a document states one total: several are those of its parts. */
export function readTotals(reader: IdReader, more: Nouns = {}): StatedTotal[] {
  return reader.documents.flatMap(({ page: { document }, defined }) =>
    [...groupBy(defined.values(), ({ kind }) => reader.vocabulary.kind(kind).role)].flatMap(([role, items]) => {
      const noun = more[role] ?? NOUNS[role];
      const found = noun ? matchesIn(document, patternOf(noun.words)) : [];
      const places = found.map(({ indices }) => indices?.slice(1).find(Boolean) as [number, number]);
      const [stated, other] = new Set(places.map(([start, end]) => Number(document.visible.slice(start, end))));
      if (!noun || stated === undefined || other !== undefined) return [];
      return places.slice(0, 1).map(([start, end]) => ({
        span: spanIn(document.path, { start, end }),
        stated,
        // The nearest is most likely the way that its writer counted.
        counted: [
          ...countsOf(items).sort((a, b) => Math.abs(a - stated) - Math.abs(b - stated)),
          ...countsOf(inSectionAt(start, document, items)),
        ],
        arguable: otherCountsOf(items, document),
        isRough:
          role === 'task' && items.some(({ id, sequence }) => /^\d+\./.test(id) || (!sequence && !/^T/.test(id))),
        of: noun.of,
      }));
    }),
  );
}
