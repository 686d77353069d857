// What spec.md defines: requirements and success criteria by ID, user stories by heading, scenarios by position.
import { fieldAt } from '../../markdown/fields.js';
import { visibleAt } from '../../markdown/walk.js';
import { groupBy } from '../../model/collections.js';
import type { Document } from '../../model/document.js';
import type { Field } from '../../model/item.js';
import { type Range, trimRange } from '../../model/span.js';
import { type Entry, entriesOf, openingOf, sectionsOf } from '../shared/entries.js';
import { type Described, describe, ORNAMENT } from '../shared/entry-item.js';
import { type Candidate, chooseDefinitions, WEAK } from './definitions.js';
import { AFTER_PREFIX, CHECK, isPart, kindsWithParts, PART, parseId, SCENARIO, STANDARD, STORY, TASK } from './ids.js';

const LEAD = new RegExp(
  String.raw`^(${ORNAMENT}(?:\d[\d.]{0,8} )?)([A-Z]{1,6}${AFTER_PREFIX}(?:${PART})?)(?![A-Za-z\d]|[-.]\d)`,
  'u',
);
const MORE_IDS =
  /^[*_`\]]{0,3} ?(?:[-,、/&+~–—→]|\.{2,3}|…|and|to|through|至|到) ?[*_`[]{0,3}(?:[A-Z]{1,6}-[A-Z]{0,3}\d|0\d)/;
const REMARK =
  /^[-_][A-Za-z\d]|^['′]|^[*_ ]{0,3}\((?:\w\)|revis|updat|amend|clarif|cont|detail|extend|modif|new|note|修订|更新|补充|改訂|続)/i;
const NORMATIVE = /\b(?:MUST|SHALL|SHOULD)\b|必须|应当|なければならない/;
const ONE_TO_TEN = '一二三四五六七八九十';
const STORY_NUMBER = String.raw`(\d{1,3}(?:\.\d{1,2})?[a-z]?|[${ONE_TO_TEN}](?![${ONE_TO_TEN}覧览覽]))(?![A-Za-z\d])`;
export const STORY_WORD =
  '(?:(?:user )?story|用户故事|用戶故事|使用者故事|ユーザー?ストーリー?|(?:사용자 )?스토리|(?<![a-z])US-?)';
const STORY_HEADING = new RegExp(String.raw`^(${ORNAMENT}(?:\d[\d.]{0,8} )?)${STORY_WORD} ?#?${STORY_NUMBER}`, 'iu');
/** In any language, the template's heading is words, a number, a dash, and a priority in brackets. */
const TRANSLATED_HEADING = new RegExp(
  String.raw`^()\p{L}[\p{L}\p{M} '’]{1,30}?${STORY_NUMBER}(?= ?[-–—:].*\([^()]{0,20}P\d\))`,
  'u',
);
const LISTED_STORY = /^US-?\d{1,3} ?(?::|$)/;
const SCENARIOS = /acceptance|scenario|[验驗]收|受け?入|シナリオ|시나리오/i;

/** A heading's text is its whole section. */
function describeWhole(spec: Document, entry: Entry, id: Range): Described {
  const described = describe(spec, entry, id);
  if (entry.heading)
    described.fields.set('text', fieldAt(spec, trimRange(spec.text, entry.heading.end, entry.block.end)));
  return described;
}

function requirementAt(spec: Document, entry: Entry): Candidate[] {
  const opening = openingOf(spec, entry);
  const [, before = '', written] = LEAD.exec(opening) ?? [];
  if (!written) return [];
  const after = opening.slice(before.length + written.length);
  const { kind, id, key, series, number } = parseId(written);
  if (MORE_IDS.test(after) || [STORY, TASK, CHECK].includes(kind)) return [];
  const isBold = /(?:\*\*|__)[[`]?$/.test(before) || after.startsWith('**');
  const isSetOff = /^[`\]~]{0,3} ?(?:[([][^()[\]]{0,60}[)\]] ?)?(?::|[-–—] |\. )/.test(after);
  const startsBlock = entry.form !== 'line' || entry.block.start === entry.group.start;
  if (!isBold && !isSetOff && !startsBlock) return [];
  const ranks = {
    // With words inside the bold, as in `**FR-001 rationale**`, it may only be about the requirement.
    item: isBold ? (/^[\]`:.]{0,2}(?:\*\*|__)/.test(after) ? 0 : 0.5) : isSetOff ? 2 : WEAK,
    heading: 1,
    line: isBold && (startsBlock || !entry.outer) ? 3 : WEAK,
    row: 4,
  };
  const start = entry.content.start + before.length;
  const described = describeWhole(spec, entry, { start, end: start + written.length });
  return [
    {
      entry,
      item: { ...described, kind, id, key, sequence: { series, number } },
      rank: ranks[entry.form],
      isRemark: REMARK.test(after),
    },
  ];
}

/** A home-made series counts from one, which tells `CN-001` from `UTF-8`, `SHA-256` and a ticket's number. */
function inRealSeries(candidates: readonly Candidate[]): Candidate[] {
  const opensSeries = ({ item, rank }: Candidate): boolean =>
    rank < WEAK && /^[A-Z]+-[A-Z-]*[01](?:[-.]1)*$/.test(item.key);
  const real = new Set([...STANDARD, ...candidates.filter(opensSeries).map(({ item }) => item.kind)]);
  const withParts = kindsWithParts(candidates.map(({ item }) => item));
  return candidates.filter(({ item }) => real.has(item.kind) && (!isPart(item) || withParts.has(item.kind)));
}

function storyAt(spec: Document, entry: Entry): Candidate[] {
  const opening = openingOf(spec, entry);
  const isBold = opening.startsWith('**');
  const isListed = entry.form !== 'line' && LISTED_STORY.test(opening);
  const match =
    entry.heading || isBold || isListed ? (STORY_HEADING.exec(opening) ?? TRANSLATED_HEADING.exec(opening)) : null;
  if (!match || /^[-./]\w/.test(opening.slice(match[0].length))) return [];
  const written = (match[2] as string).toLowerCase();
  const { kind, id, key, series, number } = parseId(STORY + (ONE_TO_TEN.indexOf(written) + 1 || written));
  const { start } = entry.content;
  const described = describeWhole(spec, entry, {
    start: start + (match[1] as string).length,
    end: start + match[0].length,
  });
  return [
    {
      entry,
      item: { ...described, kind, id, key, sequence: { series, number } },
      rank: entry.heading ? 0 : isBold ? 3 : WEAK,
    },
  ];
}

function scenariosOf(spec: Document, story: Candidate, body: readonly Entry[]): Candidate[] {
  const isNumbered = ({ item, outer }: Entry): boolean => !outer && /^\d/.test(item?.marker ?? '');
  const label = body.findIndex((entry) => !entry.item && SCENARIOS.test(openingOf(spec, entry).slice(0, 30)));
  const listed = body.slice(label + 1).filter(isNumbered);
  const { item: parent } = story;
  // The story's own words end where its scenarios start.
  const text = parent.fields.get('text') as Field;
  if (listed[0])
    (parent.fields as Map<string, Field>).set(
      'text',
      fieldAt(spec, trimRange(spec.text, text.start, listed[0].block.start)),
    );
  return listed.map((entry, index) => {
    const { start } = entry.block;
    const described = describe(spec, entry, { start, end: start + (entry.item?.marker.length ?? 1) - 1 });
    const place = `/AC${index + 1}`;
    return {
      entry,
      rank: 0,
      item: { ...described, kind: SCENARIO, id: parent.id + place, key: parent.key + place, parent },
    };
  });
}

const chapterOf = ({ entry }: Candidate): Entry | undefined =>
  sectionsOf(entry).findLast(({ heading }) => heading?.depth !== 1);

export function readSpec(spec: Document): Candidate[] {
  const entries = entriesOf(spec);
  const requirements = chooseDefinitions(
    spec,
    inRealSeries(entries.flatMap((entry) => requirementAt(spec, entry))),
    (later, first) => {
      // Home-made IDs are often local to a story or a section.
      if (!STANDARD.includes(later.item.kind)) return later.entry.group === first.entry.group;
      return chapterOf(later) === chapterOf(first) || NORMATIVE.test(visibleAt(spec, later.entry.content));
    },
  );
  const stories = chooseDefinitions(
    spec,
    entries.flatMap((entry) => storyAt(spec, entry)),
    (later, first) => later.entry.section === first.entry.section,
  );
  const storyAbove = new Map(
    [...groupBy(stories, ({ item }) => item.key).values()].map(([story]) => [story?.entry, story]),
  );
  const bodies = groupBy(entries, (entry) =>
    storyAbove.get(sectionsOf(entry).find((section) => storyAbove.has(section))),
  );
  const scenarios = [...bodies].flatMap(([story, body]) => (story ? scenariosOf(spec, story, body) : []));
  return [...requirements, ...stories, ...scenarios].sort((a, b) => a.item.span.start - b.item.span.start);
}
