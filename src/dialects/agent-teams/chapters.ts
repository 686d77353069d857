import { visibleAt } from '../../markdown/walk.js';
import type { Document } from '../../model/document.js';
import type { Localized } from '../../model/language.js';

interface Chapter {
  name: Localized;
  title: RegExp;
}

const chapter = (zh: string, en: string, title: RegExp): Chapter => ({ name: { en: `${en} (${zh})`, zh }, title });

const REQUIREMENTS = chapter('需求', 'Requirements', /需求|requirement/i);
const CONTRACTS = chapter('接口契约', 'Contracts', /接口|契约|contract|\bapis?\b|interface/i);
const CRITERIA = chapter('验收标准', 'Acceptance criteria', /验收|acceptance/i);
const SPEC_CHAPTERS = [
  REQUIREMENTS,
  CONTRACTS,
  CRITERIA,
  chapter('风险评估', 'Risks', /风险|risk/i),
  chapter('追溯矩阵', 'Traceability', /追溯|追踪|traceability/i),
  chapter('变更记录', 'Change log', /变更|修订|change ?(?:log|history)|revision/i),
];

const CHAPTER_NUMBER = /^[§第]? ?([1-6一二三四五六])(?:[.、):章 ](?!\d)|$)/;
const SUBSECTION_NUMBER = /^\d+\.\d/;

function titlesOf(document: Document): string[] {
  const hasOneTitle = document.headings.filter(({ depth }) => depth === 1).length === 1;
  const headings = document.headings.filter(({ depth }) => !(hasOneTitle && depth === 1));
  return headings
    .map(({ content }) => visibleAt(document, content).replace(/^[*_]+/, ''))
    .filter((title) => !/^[A-Z]+-\d/.test(title));
}

/** A chapter is found by its title or, when its title is that of no chapter, by its number. */
export function absentSpecChapters(document: Document): Localized[] {
  const titles = titlesOf(document).filter((title) => !SUBSECTION_NUMBER.test(title));
  const numbers = titles
    .filter((title) => !SPEC_CHAPTERS.some((each) => each.title.test(title)))
    .map((title) => '123456一二三四五六'.indexOf(CHAPTER_NUMBER.exec(title)?.[1] ?? '?') % 6);
  const isPresent = ({ title }: Chapter, index: number): boolean =>
    numbers.includes(index) || titles.some((each) => title.test(each));
  return SPEC_CHAPTERS.filter((each, index) => !isPresent(each, index)).map(({ name }) => name);
}

export function absentLiteChapters(document: Document): Localized[] {
  const titles = titlesOf(document);
  return [REQUIREMENTS, CRITERIA, CONTRACTS]
    .filter(({ title }) => !titles.some((each) => title.test(each)))
    .map(({ name }) => name);
}
