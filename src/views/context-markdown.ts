import type { SourcePlace } from '../model/graph-data.js';
import type { Language, Localized } from '../model/language.js';
import { markdownCode, markdownFence, markdownText } from '../report/markdown-text.js';
import { STATUS_WORDS } from '../report/test-lines.js';
import type { ItemContext, ItemText } from './context-data.js';
import { type ItemData, placeText, stateWords } from './item-data.js';
import { labelOf } from './label.js';
import { shorten } from './shorten.js';
import { WORDS } from './words.js';

const TITLE_LENGTH = 100;
const HEADINGS = {
  under: { en: 'Under: ', zh: '所在章节：' },
  serves: { en: 'Serves', zh: '所服务的条目' },
  tasks: { en: 'Tasks', zh: '任务' },
  files: { en: 'Files', zh: '文件' },
  findings: { en: 'Findings', zh: '问题' },
  documents: { en: 'It cites no requirement; these documents may apply', zh: '它没有引用任何需求；可参阅以下文档' },
} as const;

const at = (place: SourcePlace): string => markdownCode(placeText(place));

export function contextMarkdown(context: ItemContext, lang: Language): string {
  const state = (item: ItemData): string => {
    const words = stateWords(item, lang);
    return words.length > 0 ? ` (${markdownText(words.join(', '))})` : '';
  };
  const named = (item: ItemData): string => markdownText(labelOf(item)) + state(item);
  const inFull = (marks: string, item: ItemText): string =>
    `${marks} ${named(item)} · ${at(item)}\n\n${markdownFence(item.text)}`;
  const inBrief = (item: ItemData): string =>
    `${named(item)} ${markdownText(shorten(item.title, TITLE_LENGTH))} · ${at(item)}`;
  const section = (title: Localized, blocks: readonly string[]): string[] =>
    blocks.length > 0 ? [`## ${title[lang]}`, ...blocks] : [];
  const list = (title: Localized, lines: readonly string[] = []): string[] =>
    section(title, lines.length > 0 ? [lines.map((line) => `- ${line}`).join('\n')] : []);
  const blocks = [
    inFull('#', context),
    ...(context.section ? [HEADINGS.under[lang] + markdownText(context.section)] : []),
    ...section(
      HEADINGS.serves,
      context.serves.map((item) => inFull('###', item)),
    ),
    ...list(WORDS.waitsFor, context.waitsFor.map(inBrief)),
    ...list(HEADINGS.tasks, context.tasks.map(inBrief)),
    ...list(
      HEADINGS.files,
      context.files.map((file) => `${markdownCode(file.path)} · ${at(file)}`),
    ),
    ...list(
      WORDS.tests,
      context.tests.map((test) => {
        const outcome = test.status === 'written' ? '' : ` (${STATUS_WORDS[test.status][lang]})`;
        return `${markdownCode(test.name)}${outcome} → ${markdownText(test.for)} · ${at(test)}`;
      }),
    ),
    ...list(WORDS.code, context.code.map(at)),
    ...list(
      HEADINGS.findings,
      context.findings.map(
        ({ severity, rule, message, help, ...place }) =>
          `${severity} ${markdownCode(rule)}: ${markdownText(`${message}; ${help}`)} · ${at(place)}`,
      ),
    ),
    ...list(HEADINGS.documents, context.documents?.map(markdownCode)),
  ];
  return `${blocks.join('\n\n')}\n`;
}
