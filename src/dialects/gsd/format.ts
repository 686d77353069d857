// A requirement has an ID of any prefix, a phase is a numbered title, and a plan is a file.
import { DEPENDENCY, LATER, PHASE, REQUIREMENT, SERVES } from '../../lexicon/labels.js';
import { withoutPadding } from '../../lexicon/numbers.js';
import { anyOf } from '../../lexicon/words.js';
import { inSameList } from '../reader/choose.js';
import { type Candidate, type Finder, type Format, type KindFormat, NEVER } from '../reader/format.js';
import { type Identity, type IdGrammar, numberedId } from '../reader/id-scanner.js';
import type { Page } from '../reader/page.js';
import { type Passage, sectionsOf } from '../reader/passages.js';
import { numberedTitles, wordedIds } from '../reader/titles.js';
import { hasState, writtenIds } from '../reader/written.js';

const PREFIX = String.raw`[A-Z][A-Z\d]{0,15}(?:-[A-Z][A-Z\d]{0,15}){0,2}`;

export const REQUIREMENT_IDS: IdGrammar = {
  strict: String.raw`${PREFIX}-[A-Z]{0,2}\d{1,4}(?:\.\d{1,3}){0,2}[a-z]?`,
  parse: (id) => numberedId('requirement', id, withoutPadding(id)),
};

export const phaseId = (number: string): Identity =>
  numberedId('phase', withoutPadding(number), withoutPadding(number).toLowerCase());
export const PHASE_IDS = wordedIds(PHASE, phaseId);

const PUT_OFF = new RegExp(`(?<![a-z])${anyOf(LATER)}(?![a-z])`, 'iu');
/** The template's heading for what is put off. With boxes under it, it is a second release under way. */
const SECOND_RELEASE = /^v2\b/i;
/** GSD numbers its backlog from 999. */
const BACKLOG = /^999\b/;

function isUnder(page: Page, passage: Passage, title: RegExp): boolean {
  return sectionsOf(passage).some((section) => section.heading?.depth === 2 && title.test(page.firstWords(section)));
}

/** Every passage that a requirement's ID opens, outside the traceability table. */
export const writtenRequirements = writtenIds({
  preference: (opening, passage, page) => {
    // Requirements that are added later often land at the end, under the table.
    if (page.reportOf(passage)) return passage.box === undefined || passage.row ? undefined : 0.5;
    if (hasState(passage, page, opening)) return 0;
    return opening.setOff || passage.form === 'heading' || passage.form === 'row' ? 1 : undefined;
  },
});

/** Where requirements have boxes, one without is put off. */
const requirements: Finder = (page) => {
  const found = writtenRequirements(page, []);
  const boxed = found.filter(({ passage }) => passage.box !== undefined);
  for (const each of boxed) each.optional = isUnder(page, each.passage, PUT_OFF) || undefined;
  const isDue = ({ passage }: Candidate): boolean =>
    !isUnder(page, passage, PUT_OFF) && !isUnder(page, passage, SECOND_RELEASE);
  return boxed.length > 0 ? boxed : found.filter(isDue);
};

const titles = numberedTitles({ words: PHASE, identify: phaseId, isBareNumber: true, allowsPlain: true });

/** The headings of phases, and their lines in the checklist. */
export const phaseTitles: Finder = (page) =>
  titles(page, [])
    .filter(({ passage }) => passage.heading || passage.box !== undefined)
    .map((each) => (BACKLOG.test(each.id.key) ? { ...each, preference: NEVER } : each));

export const KINDS: readonly KindFormat[] = [
  {
    name: 'requirement',
    noun: { en: 'requirement', zh: '需求' },
    role: 'goal',
    rank: 0,
    home: 'REQUIREMENTS.md',
    definedBy: [requirements],
    repeats: inSameList,
  },
  {
    name: 'phase',
    noun: { en: 'phase', zh: '阶段' },
    // It settles what is built together. As a task, it would trace each of its requirements to all its plans.
    role: 'decision',
    rank: 1,
    home: 'ROADMAP.md',
    fields: [
      { requirements: REQUIREMENT, depends_on: DEPENDENCY, deferred: LATER, plans: { en: 'plans' } },
      { requirements: SERVES },
    ],
    definedBy: [phaseTitles],
    repeats: ({ later, first }) =>
      later.passage.heading !== undefined && later.passage.section === first.passage.section,
  },
  { name: 'plan', noun: { en: 'plan', zh: '计划' }, role: 'task', rank: 2, home: 'phases/' },
];

export const FORMAT: Format = {
  kinds: KINDS,
  ids: REQUIREMENT_IDS,
  itemsAre: 'statements',
  // Prose is full of such shapes, as UTF-8 and D-01, and it names requirements that it leaves to others.
  review: (link) => Object.assign(link, { strength: 'tentative', from: undefined }),
};
