// A cited number that no requirement or criterion has: whether it is certainly wrong, and what to say of it.
import { withoutPadding } from '../../lexicon/numbers.js';
import { visibleAt } from '../../markdown/walk.js';
import { cached, groupBy } from '../../model/collections.js';
import type { Item, Link } from '../../model/item.js';
import type { Localized } from '../../model/language.js';
import type { IdReader } from '../reader/index.js';
import type { ItemIndex } from '../reader/item-index.js';
import { PREFIX } from '../reader/labelled-numbers.js';
import type { Page } from '../reader/page.js';
import { isOrdered, ordinalOf } from '../reader/positions.js';
import { OUTLINE_NUMBER } from '../reader/titles.js';
import { criteriaIn, runOnCriteria } from './criteria.js';
import {
  ANY_WORD,
  BARE,
  dottedHeads,
  headAt,
  isAcceptanceLabel,
  keyOf,
  numberingOf,
  PREFIXED,
  parentKey,
} from './requirements.js';

const ANY_ID = new RegExp(`(?<![A-Za-z])(${PREFIX})(${OUTLINE_NUMBER})`, 'gu');

const OWN_TITLE = /^\*{0,2}([A-Z]{2,6}-?\d{1,3}(?:\.\d{1,3}){0,3})\*{0,2}(?::| [-—–(])/;
const STATUS_CODE = /^(?:20[014]|40[01349]|42[29]|50[023])$/;

const writtenAs = (prefix: string, number: string): string =>
  `${prefix.replace(/[-_ ]/g, '')} ${withoutPadding(number)}`;

/** Numbers that stand in the document, perhaps in a form that was not read as a definition. */
function writtenNumbers(page: Page): Set<string> {
  const ids = [...page.document.visible.matchAll(ANY_ID)].map(([, prefix = '', number = '']) =>
    writtenAs(prefix, number),
  );
  const headings = page.passages.flatMap(
    (passage) => (passage.heading && headAt(page, passage, [BARE, PREFIXED, ANY_WORD])) || [],
  );
  return new Set([
    ...ids,
    ...[...dottedHeads(page, page.passages), ...headings].map(({ number }) => writtenAs('', number)),
  ]);
}

/** Keys that exist by another reasonable way to count. `3.*` stands for requirement 3 and all its criteria. */
function arguableKeys(page: Page): Set<string> {
  const numbering = numberingOf(page);
  const keys = new Set<string>();
  for (const head of numbering.heads) {
    const key = keyOf(head, numbering);
    const body = numbering.bodies.get(head.passage) ?? [];
    const { written, listed } = criteriaIn(page, head.number, body);
    const others = body.filter(({ form, outer }) => !outer && (form === 'item' || form === 'row'));
    const unlisted = body.some((passage) => isAcceptanceLabel(page, passage)) ? body.length - 1 : others.length;
    const own =
      written.length > 0 ? 0 : listed.length > 0 ? Math.max(listed.length, others.filter(isOrdered).length) : unlisted;
    const count = keys.has(key) ? body.length : own;
    keys.add(key);
    for (let place = 1; place <= count; place++) keys.add(`${key}.${place}`);
    for (const { number } of body.flatMap((passage) => ordinalOf(page, passage) ?? [])) keys.add(`${key}.${number}`);
  }
  for (const { head } of runOnCriteria(page)) keys.add(`${keyOf(head, numbering)}.*`);
  // The count of requirement 2 may run on through 2b.
  for (const key of [...keys]) if (/^\d+[a-z]$/i.test(key)) keys.add(`${key.slice(0, -1)}.*`);
  // Criteria that no numbered heading opens may be cited as if the numbers went on.
  const labels = page.passages.filter((passage) => !passage.item && isAcceptanceLabel(page, passage));
  for (let number = numbering.heads.length + 1; number <= labels.length; number++) keys.add(`${number}.*`);
  return keys;
}

const runOf = (items: readonly Item[], to: string): string =>
  items.length > 1 ? `${items[0]?.id}${to}${items.at(-1)?.id}` : `${items[0]?.id}`;

function explain(key: string, index: ItemIndex, { children, hasCriteria }: Doubts): { cause: string; hint: Localized } {
  if (key.includes('.') && !hasCriteria) {
    const hint = {
      en: 'no requirement has numbered criteria; cite the requirements by their IDs, or number their criteria',
      zh: '没有任何需求带编号的验收标准；请直接引用需求的 ID，或给验收标准编号',
    };
    return { cause: 'no criteria', hint };
  }
  const [number = ''] = key.split('.');
  const requirement =
    index.find({ kind: 'requirement', key: parentKey(key) }) ?? index.find({ kind: 'requirement', key: number });
  const own = children.get(requirement) ?? [];
  if (!requirement) {
    const hint = {
      en: `there is no requirement ${number} (they run ${runOf(own, ' to ')}); correct the number, or add the requirement`,
      zh: `没有需求 ${number}（现有 ${runOf(own, ' 至 ')}）；请改正编号，或补上该需求`,
    };
    return { cause: number, hint };
  }
  const has =
    own.length > 0
      ? { en: `criteria ${runOf(own, ' to ')}`, zh: `的验收标准为 ${runOf(own, ' 至 ')}` }
      : { en: 'no numbered criteria', zh: '没有带编号的验收标准' };
  const hint = {
    en: `requirement ${requirement.id} has ${has.en}; correct the number, or add the criterion`,
    zh: `需求 ${requirement.id} ${has.zh}；请改正编号，或补上该验收标准`,
  };
  return { cause: key, hint };
}

interface Doubts {
  written: Set<string>;
  arguable: Set<string>;
  children: Map<Item | undefined, Item[]>;
  hasCriteria: boolean;
}

const DOUBTS = new WeakMap<Page, Doubts>();

export function reviewUnknown(link: Link, spec: Page | undefined, index: ItemIndex): void {
  if (!spec) return;
  const doubts = cached(DOUBTS, spec, () => ({
    written: writtenNumbers(spec),
    arguable: arguableKeys(spec),
    children: groupBy(
      index.items.filter(({ span }) => span.file === spec.document.path),
      ({ parent }) => parent,
    ),
    hasCriteria: index.kinds.includes('criterion'),
  }));
  const { id, key } = link;
  const digit = id.search(/\d/);
  const isArguable =
    numberingOf(spec).guessed || doubts.arguable.has(key) || doubts.arguable.has(`${key.split('.')[0]}.*`);
  // As a status code or a year is, which a sentence about a requirement goes on to list.
  const isFarOff = link.strength === 'mention' && /^\d{3,}$/.test(id) && numberingOf(spec).heads.length < 90;
  if (isFarOff || doubts.written.has(writtenAs(id.slice(0, digit), id.slice(digit)))) link.strength = 'tentative';
  else if (link.strength === 'declared' && (isArguable || STATUS_CODE.test(id))) link.strength = 'mention';
  Object.assign(link, explain(key, index, doubts));
}

/** A feature may have a series of its own, such as `CP-1` in its design. A citation of one that is there is no slip. */
export function excuseOwnSeries({ documents }: IdReader): void {
  const pages = documents.map(({ page }) => page);
  if (pages.every(({ passedOver }) => passedOver.length === 0)) return;
  const titles = pages.flatMap((page) => page.passages.map((passage) => OWN_TITLE.exec(page.firstWords(passage))?.[1]));
  const known = new Set(titles);
  for (const { document, passedOver } of pages) {
    const slips = passedOver.filter(({ span }) => !known.has(visibleAt(document, span)));
    passedOver.length = 0;
    for (const each of slips) passedOver.push(each);
  }
}
