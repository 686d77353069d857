// Kiro has no written IDs: a requirement is a numbered heading, a criterion a place in its list, and a task a number.
import { REQUIREMENT } from '../../lexicon/labels.js';
import { withoutPadding } from '../../lexicon/numbers.js';
import { anyOf } from '../../lexicon/words.js';
import { underAnotherTitle } from '../reader/choose.js';
import type { Format, KindFormat, Reference } from '../reader/format.js';
import { NO_IDS, numberedId } from '../reader/id-scanner.js';
import { LabelledNumbers } from '../reader/labelled-numbers.js';
import { outlineTasks } from '../reader/outline.js';
import type { Page } from '../reader/page.js';
import { numberedTitles, type TitleOptions } from '../reader/titles.js';
import { criteria, isRepeatedCriterion } from './criteria.js';
import { isRepeatedRequirement, numberingOf, requirements } from './requirements.js';
import { reviewUnknown } from './unknown.js';

const PROPERTY: TitleOptions = {
  words: {
    en: 'property',
    zh: '属性, 屬性, 性质',
    ja: 'プロパティ',
    ko: '속성',
    fr: 'propriété',
    es: 'propiedad',
    pt: 'propriedade',
    de: 'eigenschaft',
  },
  identify: (number) => numberedId('property', number, withoutPadding(number)),
  isBareNumber: true,
  allowsPlain: true,
};
const properties = numberedTitles(PROPERTY);
const numbering = { fromOne: false, soft: true };

export const KINDS: readonly KindFormat[] = [
  {
    name: 'requirement',
    noun: { en: 'requirement', zh: '需求' },
    role: 'goal',
    rank: 0,
    numbering,
    definedBy: [requirements],
    repeats: isRepeatedRequirement,
  },
  {
    name: 'criterion',
    noun: { en: 'criterion', zh: '验收标准' },
    role: 'criterion',
    rank: 1,
    numbering,
    definedBy: [criteria],
    repeats: isRepeatedCriterion,
  },
  {
    name: 'property',
    noun: { en: 'property', zh: '属性' },
    role: 'decision',
    rank: 2,
    home: 'design.md',
    definedBy: [properties],
    // Designs discuss their properties before and after stating them.
    repeats: ({ later, first }) => later.passage.form === 'heading' && later.passage.section === first.passage.section,
  },
  {
    name: 'task',
    noun: { en: 'task', zh: '任务' },
    role: 'task',
    rank: 3,
    home: 'tasks.md',
    numbering,
    definedBy: [outlineTasks('task')],
    repeats: underAnotherTitle,
  },
];

/** Said before a plain number, these add nothing. */
const PLAIN_PREFIXES = ['', 'R', 'REQ', 'AC'];
const citations = new LabelledNumbers(REQUIREMENT);

function propertiesNamedIn(page: Page): Reference[] {
  if (!page.role.defines('task') || !new RegExp(anyOf(PROPERTY.words), 'iu').test(page.document.visible)) return [];
  return properties(page, []).map(({ id, span }) => ({
    citation: { id, ...span },
    strength: 'mention',
    dependency: false,
  }));
}

/** `spec` gives the page of the requirements, once it has been read. */
export function formatOf(spec: () => Page | undefined): Format {
  return {
    kinds: KINDS,
    ids: NO_IDS,
    itemsAre: 'statements',
    moreReferences(page, index) {
      if (page === spec()) return [];
      const { prefixes } = numberingOf(spec());
      const numbers = citations.referencesIn(page, index, (prefix, number) => {
        const name = prefix.replace(/[-_ ]/g, '');
        const start = prefixes.get(name) ?? (PLAIN_PREFIXES.includes(name) ? '' : undefined);
        // AC-5 is no name for requirement 5.
        if (start === undefined || (name === 'AC' && !number.includes('.'))) return undefined;
        const key = start + withoutPadding(number).toLowerCase();
        const isRequirement = !key.includes('.') || index.find({ kind: 'requirement', key });
        return numberedId(isRequirement ? 'requirement' : 'criterion', prefix + number, key);
      });
      return [...numbers, ...propertiesNamedIn(page)];
    },
    review(link, _, page, index, isKnown) {
      if (!isKnown && link.kind !== 'property') reviewUnknown(link, spec(), index);
      // Outside a property, a design speaks of requirements too freely for an unknown number to be a certain fault.
      if (page.role.defines('property') && !link.from && link.strength === 'declared') link.strength = 'mention';
    },
  };
}
