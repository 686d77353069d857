import { isNone } from '../../lexicon/placeholders.js';
import { isTicked } from '../../lexicon/states.js';
import { anyOf } from '../../lexicon/words.js';
import { headersOf, normalizeLabel } from '../../markdown/fields.js';
import { linesOf } from '../../markdown/rows.js';
import { blocksIn, sectionBody, visibleAt } from '../../markdown/walk.js';
import type { Block, Document, Heading, ListItem, Table } from '../../model/document.js';
import { remembered } from '../../model/remembered.js';
import { type Range, type Span, spanIn } from '../../model/span.js';

const ENGLISH_MARK = String.raw`\[NEEDS[ _]CLARIFICATION[^\]\n]{0,300}\]?`;
const TRANSLATED_MARK = String.raw`\[(?:需要?澄清|待澄清|要確認|要明確化):[^\]\n]{1,300}\]`;
const MARK = new RegExp(`${ENGLISH_MARK}|${TRANSLATED_MARK}`, 'gi');
const BARE_MARK = /^\[NEEDS[ _]CLARIFICATION\]/i;
/** Older templates leave their instructions in every spec, and those show the mark without asking anything. */
const SAMPLE_MARK = /:\s*(?:specific question|\.{3}|…)\]$/i;
/** What a line says when it only reports on the marks, as a review checklist does. */
const ABOUT_MARKS =
  /\b(?:no|all|any|zero|without|resolved?|remain\w*|markers?|count)\b|[无没]|所有|全部|标记|マーカー/i;
/** The questions of a template that nobody has touched are its samples, and doc/placeholder reports it. */
const UNTOUCHED_TEMPLATE = /^# [^\n]{1,40}: \[FEATURE NAME\]\s.*\[Brief Title\]/s;
/** A box with no ID after it. */
const CHECKLIST_ITEM = /^[-* ]*\[[ xX]\](?! \W*[A-Z]+-?\d)/;

const OPEN_QUESTIONS = /^(?:未回答的?问题(?:清单|列表)?|待确认问题|openquestions?|unansweredquestions)$/;
const NOT = "(?<!(?:not|n't|be|until|once|when) (?:yet |been |is )?)";
const SETTLED_WORD = String.raw`${NOT}\b(?:resolved|answered|closed|decided|deferred)\b`;
const SETTLED_IN_CHINESE = '已(?:解决|回答|确认|关闭|澄清|答复|决定)';
const ANSWER = anyOf({
  en: 'answer, decision, resolution, closeout, outcome',
  zh: '答, 答案, 答复, 回答, 结论, 决定, 决策',
  ja: '決定',
  fr: 'réponse',
  es: 'respuesta',
  pt: 'resposta',
});
/** `**Answer**: …` and `Decision (2 March): …`, but not `Tentative answer:` or `Decision: TBD`. */
const ANSWER_LABEL = String.raw`(?<!\p{L} ?)(?:${ANSWER}|(?<=\*\*)A)(?: ?\([^()]{0,60}\))?[*_]{0,2}:`;
const STILL_OPEN = 'TBD|TODO|pending|open|needed|[(]?a?waiting|待|未';
const ANSWERED = `${ANSWER_LABEL}[*_ ]{0,4}(?!${STILL_OPEN})[^\\s*_?]`;
const SETTLED = new RegExp(`^~~|✅|(?:^\\S{1,12}|\\?) → |${SETTLED_IN_CHINESE}|${SETTLED_WORD}|${ANSWERED}`, 'iu');
/** As in `**Q1 — RESOLVED.** What is…?` */
const STAMPED = /^[^a-z?]{0,16}\b(?<!NOT )(?:RESOLVED|ANSWERED|CLOSED|DECIDED)\b/;
const HOLDS_ANSWER = new RegExp(`${ANSWERED}|${SETTLED_WORD}[*_]{0,2}:`, 'iu');
const ANSWER_COLUMN = new RegExp(`^${ANSWER}$`, 'u');
const OPEN_STATUS = /^\P{L}*(?:open|pending|[待未]\p{L}{1,3})\P{L}*$/iu;
const NO_ANSWER = new RegExp(String.raw`^\P{L}*(?:${STILL_OPEN}|$)`, 'iu');
/** From a word of a cell or line to its question mark, short of any label such as `[resolved]` or `已确认:`. */
const QUESTION = /[^|\])\n:✅~?]{1,300}\?/gu;
const NONE_IN_CHINESE = String.raw`(?:目前|当前)?(?:暂?无|没有)(?:\p{Script=Han}{0,5}问题)?`;
const NONE_IN_ENGLISH = String.raw`none\b|no (?:open |outstanding |unanswered )?questions`;
const NO_QUESTIONS = new RegExp(String.raw`^(?:${NONE_IN_CHINESE}|${NONE_IN_ENGLISH})(?![\p{Script=Han}?])`, 'iu');
const ALL_SETTLED = new RegExp(
  String.raw`^\W*(?:(?:all|both) [^.:]{0,60})?${SETTLED_WORD}|^\P{L}*(?:全部|均)?${SETTLED_IN_CHINESE}`,
  'iu',
);

function isInside(delimiter: string, before: string): boolean {
  return before.split(delimiter).length % 2 === 0;
}

function asks(visible: string, { start, end }: Range): boolean {
  const mark = visible.slice(start, end);
  const before = visible.slice(Math.max(0, start - 400), start).replace(/^.*\n/s, '');
  const [after = ''] = visible.slice(end, end + 400).split('\n', 1);
  const isQuotedOrStruck = ['`', '~~'].some((delimiter) => isInside(delimiter, before) && after.includes(delimiter));
  if (
    isQuotedOrStruck ||
    SAMPLE_MARK.test(mark) ||
    /^ (?:marker|tag|item|question|placeholder|annotation|entries|标记)/.test(after)
  )
    return false;
  return (
    !BARE_MARK.test(mark) || !(CHECKLIST_ITEM.test(before) || ABOUT_MARKS.test(before.slice(-80) + after.slice(0, 30)))
  );
}

/** The words of the question itself settle nothing: "Are closed accounts listed?" */
function isSettled(document: Document, entry: Range): boolean {
  const text = visibleAt(document, entry);
  return STAMPED.test(text) || SETTLED.test(text.replace(QUESTION, '?'));
}

/** Its answer may be nested under it. */
function isOpenItem(document: Document, item: ListItem): boolean {
  const nested = document.visible.slice(item.content.end, item.end);
  // With a B after it, A is the first of several choices.
  const isAnswered = HOLDS_ANSWER.test(nested.includes('- B:') ? nested : nested.replace('- A:', '- Answer:'));
  return !isTicked(item.box) && !isSettled(document, item.content) && !isAnswered;
}

function openRows(document: Document, table: Table): Range[] {
  const answerColumn = headersOf(document, table).findIndex((header) => ANSWER_COLUMN.test(header));
  return table.rows.filter((row) => {
    const cells = row.cells.map((cell) => visibleAt(document, cell));
    const saysSomething = cells.some((text) => /\p{L}/u.test(text) && !isNone(text));
    const lacksAnswer = NO_ANSWER.test(cells[answerColumn] ?? '') || cells.some((text) => OPEN_STATUS.test(text));
    return saysSomething && lacksAnswer && !isSettled(document, row);
  });
}

function questionsIn(document: Document, block: Block, isAlone: boolean): Range[] {
  if (block.type === 'list')
    return block.items.filter((item) => isOpenItem(document, item)).map(({ content }) => content);
  if (block.type === 'table') return openRows(document, block);
  if (block.type !== 'paragraph' || !isAlone) return [];
  // A question that prose follows may have been answered by it, so only a lone paragraph of questions counts.
  const lines = linesOf(document.visible, block);
  const areQuestions = lines.every((line) => visibleAt(document, line).trimEnd().endsWith('?'));
  return areQuestions ? lines.filter((line) => !isSettled(document, line)) : [];
}

function saysNone(written: string): boolean {
  const text = written.replace(/^[(*_]+|[)*_]+$/g, '');
  return text === '' || isNone(text) || NO_QUESTIONS.test(text);
}

/** "None. These were resolved:" and a subheading "Resolved" speak for the list or table that comes next. */
function introducesAnswers(document: Document, block: Block | undefined): boolean {
  if (block?.type !== 'heading' && block?.type !== 'paragraph') return false;
  const text = visibleAt(document, block.type === 'heading' ? block.content : block);
  const speaksForNext = block.type === 'heading' || /:\W*$/.test(text.slice(-5));
  return ALL_SETTLED.test(text)
    ? speaksForNext || /^\W*all /i.test(text)
    : saysNone(text) && (SETTLED.test(text) || (speaksForNext && !/\b(?:except|but|apart)\b/i.test(text)));
}

function questionsUnder(document: Document, heading: Heading): Range[] {
  const title = visibleAt(document, heading.content);
  if (!OPEN_QUESTIONS.test(normalizeLabel(title)) || SETTLED.test(title)) return [];
  const blocks = blocksIn(document, sectionBody(heading)).filter(({ type }) => type !== 'rule');
  return blocks
    .filter((_, index) => !introducesAnswers(document, blocks[index - 1]))
    .flatMap((block) => questionsIn(document, block, blocks.length === 1))
    .filter((question) => {
      const text = visibleAt(document, question);
      return !saysNone(text) && text.search(MARK) < 0;
    });
}

/** `[NEEDS CLARIFICATION…]` marks, and unsettled entries under an "Open questions" heading. */
export const findOpenQuestions = remembered((document: Document): Span[] => {
  if (UNTOUCHED_TEMPLATE.test(document.visible)) return [];
  const marks = [...document.visible.matchAll(MARK)]
    .map(({ 0: text, index }) => ({ start: index, end: index + text.length }))
    .filter((mark) => asks(document.visible, mark));
  const listed = document.headings.flatMap((heading) => questionsUnder(document, heading));
  return [...marks, ...listed].map((range) => spanIn(document.path, range));
});
