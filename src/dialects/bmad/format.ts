// Requirements have written IDs, epics and stories are numbered headings, and each story numbers its own parts.
import { EPIC, STORY } from '../../lexicon/labels.js';
import { inSameList, titlesOf } from '../reader/choose.js';
import type { Candidate, Finder, Format, KindFormat } from '../reader/format.js';
import type { Page } from '../reader/page.js';
import { numberedTitles } from '../reader/titles.js';
import { writtenIds } from '../reader/written.js';
import { epicId, epicKeyOf, REQUIREMENT_IDS, storyId } from './ids.js';
import { criteria, criteriaCited, tasks } from './story-parts.js';

/** Every passage that a requirement's ID opens as a label, outside any map of coverage. */
export const requirements = writtenIds({
  preference: ({ setOff }, passage, page) => {
    if (page.reportOf(passage)) return undefined;
    if (passage.heading) return 0;
    return passage.row ? 2 : setOff ? 1 : undefined;
  },
});

const epicTitles = numberedTitles({ words: EPIC, identify: epicId, isBareNumber: true });
const storyTitles = numberedTitles({ words: STORY, identify: storyId, isBareNumber: true });

/** A list of the epics restates them, in smaller headings. */
const epics: Finder = (page) =>
  epicTitles(page, []).flatMap((each) =>
    each.passage.heading ? { ...each, preference: each.passage.heading.depth / 10 } : [],
  );
const stories: Finder = (page) =>
  storyTitles(page, []).flatMap((each) =>
    each.passage.heading && each.id.key.includes('.') ? { ...each, parent: null } : [],
  );

export const KINDS: readonly KindFormat[] = [
  ...['FR', 'NFR'].map(
    (name): KindFormat => ({
      name,
      role: 'goal',
      nonFunctional: name === 'NFR',
      rank: 0,
      home: 'the PRD',
      definedBy: [requirements],
      repeats: inSameList,
    }),
  ),
  { name: 'epic', noun: { en: 'epic', zh: '史诗' }, role: 'goal', rank: 1, definedBy: [epics], repeats: () => false },
  {
    name: 'story',
    noun: { en: 'story', zh: '故事' },
    role: 'goal',
    rank: 2,
    definedBy: [stories],
    repeatsAcrossFiles: true,
    repeats: (repeat) => {
      const { later, first, page, firstPage } = repeat;
      // A file that starts again from epic 0 or 1 is a set of its own.
      const isOwnSet = page !== firstPage && /^[01]$/.test(epicKeyOf(stories(page, [])[0]?.id ?? later.id));
      // "Story 1.1 FR Reference" is about the story that "Story 1.1: Set up" defines.
      const isSetOff = ({ span, rest }: Candidate, { document }: Page): boolean =>
        document.visible.slice(span.end, rest.start).trim() !== '';
      return (
        (isSetOff(later, page) || !isSetOff(first, firstPage)) &&
        !isOwnSet &&
        !later.isRemark &&
        later.passage.heading?.depth === first.passage.heading?.depth &&
        !titlesOf(repeat).areAlike
      );
    },
  },
  {
    name: 'criterion',
    noun: { en: 'criterion', zh: '验收标准' },
    role: 'criterion',
    rank: 3,
    home: 'the story',
    definedBy: [criteria],
    repeats: inSameList,
  },
  { name: 'task', noun: { en: 'task', zh: '任务' }, role: 'task', rank: 4, definedBy: [tasks] },
];

export const FORMAT: Format = {
  kinds: KINDS,
  ids: REQUIREMENT_IDS,
  itemsAre: 'statements',
  moreReferences: criteriaCited,
  review(link, _, page) {
    // Notes and reviews speak of other stories' criteria too, and of requirements that they leave to others.
    if (link.kind === 'criterion') link.cause = link.span.file;
    if (link.kind === 'criterion' ? link.from?.kind !== 'task' : page.role.owner && link.strength !== 'declared')
      Object.assign(link, { strength: 'tentative', from: undefined });
  },
};
