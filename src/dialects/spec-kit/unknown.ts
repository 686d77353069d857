// Every feature has an FR-001, and plans forecast tasks, so an ID that this feature lacks is not always a fault.
import type { Link, LinkStrength } from '../../model/item.js';
import type { Candidate, Format, Reference } from '../reader/format.js';
import type { ItemIndex } from '../reader/item-index.js';
import { type OtherFeatureTests, otherFeatureTests } from '../reader/other-features.js';
import type { Page } from '../reader/page.js';
import { sectionsOf } from '../reader/passages.js';
import { wordsAround } from '../reader/sentences.js';
import { SCENARIO, STANDARD, STORY, TASK } from './ids.js';

const GONE_IN_ENGLISH =
  'removed|deleted|dropped|renumbered|merged|superseded|formerly|former|withdrawn|previously|obsolete|skip|skipped|deferred|cancelled';
const GONE = new RegExp(
  String.raw`\b(?:${GONE_IN_ENGLISH}|parent|upstream|PRD|was|e\.g)\b|删除|移除|合并|刪除|削除|廃止|統合|삭제|제거|~~`,
  'i',
);
/** The template explains its tag with stories that the feature may not have. */
const EXAMPLE = /\[Story\??\]|例如|例[:)]|\(如 ?/i;
const SCENARIO_AFTER = /^[-/ .](?:AC|AS)-?(\d{1,3})(?![\w.]\d)/;
/** A number this near the last one may be left from before a deletion. */
const JUST_PAST = 3;
const NO_STORIES = {
  en: 'spec.md numbers no story; head each as in "### User Story 1 - Title", or take the tags off',
  zh: 'spec.md 没有给任何用户故事编号；请写成「### User Story 1 - 标题」，或去掉这些标签',
};

/** `US1/AC2` is a scenario, where the story has any. */
function readScenario(link: Link, { document }: Page, index: ItemIndex): void {
  const { end } = link.span;
  const [whole, number] = (link.kind === STORY && SCENARIO_AFTER.exec(document.visible.slice(end, end + 12))) || [];
  if (!whole || !index.find({ kind: SCENARIO, key: `${link.key}/AC1` })) return;
  const place = `/AC${Number(number)}`;
  Object.assign(link, {
    kind: SCENARIO,
    id: link.id + place,
    key: link.key + place,
    span: { ...link.span, end: end + whole.length },
  });
}

/** `lowest` is the first number of its series. */
function strengthOf(
  link: Link,
  reference: Reference,
  page: Page,
  lowest: number | undefined,
  others: OtherFeatureTests,
): LinkStrength {
  const { kind, sequence: { number = 0 } = {} } = reference.citation.id;
  const isDeclared = link.strength === 'declared';
  // A range may span the room left between sections, and a plan forecasts task IDs.
  if (link.strength === 'tentative' || link.written === 'implied' || (kind === TASK && !page.role.defines(TASK)))
    return 'tentative';
  // A home-made prefix may also be a tracker's.
  if (![...STANDARD, STORY, TASK].includes(kind)) return isDeclared ? 'mention' : 'tentative';
  // US0 is a usual tag for work that serves no story. A feature that starts at FR-124 goes on from earlier ones.
  if (number === 0 || lowest === undefined || (lowest > 3 && number < lowest))
    return isDeclared && (number > 0 || kind !== STORY) ? 'mention' : 'tentative';
  const { before, after } = wordsAround(page.document.visible, reference.cluster ?? link.span);
  const line = `${before} ${after}`;
  const isOthersStory = ({ passage }: Candidate): boolean =>
    sectionsOf(passage).some((section) => section.heading?.depth !== 1 && others.isNamedIn(page.firstWords(section)));
  // A chapter of tasks may be headed as an amendment to another feature.
  if (kind === STORY && reference.within && isOthersStory(reference.within)) return 'mention';
  if (isDeclared) return others.isNamedIn(line) && kind !== STORY ? 'mention' : 'declared';
  const isQuoted = /["“][^"“”]{1,60}$/.test(before) && before.split(/["“”]/).length % 2 === 0;
  return page.role.isAside || isQuoted || others.isNamedIn(line) || GONE.test(line) || EXAMPLE.test(line)
    ? 'tentative'
    : 'mention';
}

export function reviewer(feature: NonNullable<Format['feature']>): NonNullable<Format['review']> {
  const others = otherFeatureTests(feature);
  const lowest = new Map<string | undefined, number>();
  const highest = new Map(lowest);
  const hasSiblings = feature.others.some((name) => name !== feature.name && /^\d/.test(name));
  return (link, reference, page, index) => {
    readScenario(link, page, index);
    if (link.key === link.from?.key && !link.dependency) link.from = undefined;
    if (index.find(link)) return;
    if (lowest.size === 0)
      for (const { series, number } of index.items.flatMap(({ sequence }) => sequence ?? [])) {
        lowest.set(series, Math.min(number, lowest.get(series) ?? number));
        highest.set(series, Math.max(number, highest.get(series) ?? number));
      }
    const { series, number = 0 } = reference.citation.id.sequence ?? {};
    link.strength = strengthOf(link, reference, page, lowest.get(series), others);
    if (hasSiblings && number > (highest.get(series) ?? number) + JUST_PAST) link.mayBeOthers = true;
    if (link.kind !== STORY || index.kinds.includes(STORY)) return;
    // A spec with one story need not number it.
    if (link.key === `${STORY}-1`) link.strength = 'tentative';
    Object.assign(link, { cause: 'no stories', hint: NO_STORIES });
  };
}
