import { normalizeLabel } from '../../markdown/fields.js';
import { linesOf } from '../../markdown/rows.js';
import { blocksIn, sectionBody, visibleAt } from '../../markdown/walk.js';
import type { Block, Document } from '../../model/document.js';
import { isNone, PLACEHOLDER } from '../../model/placeholder.js';
import { type Range, type Span, spanIn } from '../../model/span.js';

const ENDING_A_VALUE = new RegExp(
  `${PLACEHOLDER}(?=(?: ?\\((?:自动化|[Aa]utomated)\\))?[*_]{0,3}[ \\t]{0,400}(?:[|｜]|$))`,
  'gm',
);
const STARTS_A_FIELD = /(?:[|:｜—]|^ {0,3}#+|-\d{3,}[*_`]*|\[[ xX]\])[*_ \t]*$/;
const STARTS_A_LINE = /^[\s>]*(?:[-*+]|\d+[.)])?[\s*_]*$/;
const SHAPE_LABEL = /(?:响应|出参|入参|请求|返回|response|request|returns|body)[^:|]{0,12}[:|][*_ ]*$/i;
const ORDINARY_TAG = /^\[(?:必填|可选|选填|required|optional|string|number|int|object)\]$/i;

const LIST_OF_NAMES = /^\[\w+(?:, ?\w+)+\]$/;
const NAMES_A_BLANK = /(?:标题|title|(?:名称|描述)(?=\]$)|待定|待补充|待填写?|TBD|TODO|xxx)\]/i;
const SAMPLE_PATH = /(?<=\b(?:GET|POST|PUT|PATCH|DELETE) [\w/]{0,40})\/xxx(?=`?[ \t]{0,40}$)/gm;

/** The same marks are sometimes real values: a path parameter, a date format, a status, a list that trails off. */
function isRealValue(text: string, before: string, pathParameters: ReadonlySet<string>): boolean {
  if (text.startsWith('{')) return pathParameters.has(text) || SHAPE_LABEL.test(before);
  if (text === 'YYYY-MM-DD') return !/\bv\d[\d.]* *\| *$/i.test(before);
  if (text === 'TODO') return /(?:\||(?:状态|status)[*_]*:)[*_ ]*$/i.test(before);
  return ORDINARY_TAG.test(text) || LIST_OF_NAMES.test(text) || (/^\[\w+\]$/.test(text) && SHAPE_LABEL.test(before));
}

/** Chinese quotes a button or a message in 【】, and a title is often typed into the brackets of `[标题](自动化)`. */
function isBracketedContent({ text, visible }: Document, { start, end }: Range): boolean {
  const mayHoldContent = text[start] === '【' || (text[start] === '[' && visible[end] === '(');
  return mayHoldContent && !NAMES_A_BLANK.test(visible.slice(start, visible[end] === '(' ? end + 1 : end));
}

/** Template text that is a whole title, cell, list item or field. */
export function findPlaceholders(document: Document): Span[] {
  const { path, visible } = document;
  const found: Span[] = [];
  let pathParameters: Set<string> | undefined;
  for (const { 0: text, index } of visible.matchAll(ENDING_A_VALUE)) {
    const nearby = visible.slice(Math.max(0, index - 60), index);
    const before = nearby.slice(nearby.lastIndexOf('\n') + 1);
    const isWhole = STARTS_A_FIELD.test(before) || (STARTS_A_LINE.test(before) && !/^[.…]/.test(text));
    if (!isWhole) continue;
    pathParameters ??= new Set(visible.match(/(?<=\/)\{\w{1,40}\}/g));
    const span = { file: path, start: index, end: index + text.length };
    if (!isRealValue(text, before, pathParameters) && !isBracketedContent(document, span)) found.push(span);
  }
  for (const { 0: text, index } of visible.includes('/xxx') ? visible.matchAll(SAMPLE_PATH) : [])
    found.push({ file: path, start: index, end: index + text.length });
  return found.sort((a, b) => a.start - b.start);
}

const CLARIFICATION = /(?<!`)\[NEEDS[ _]CLARIFICATION[^\]\n]{0,300}\]?/gi;
const OPEN_QUESTIONS = /^(?:未回答的?问题(?:清单|列表)?|待确认问题|openquestions?|unansweredquestions)$/;
const SETTLED = /^~~|✅|已(?:解决|回答|确认|关闭|澄清|答复)|(?<!not (?:yet )?)\b(?:resolved|answered|closed)\b/i;
/** From a word of a cell or line to its question mark, short of any label such as `[resolved]` or `已确认:`. */
const QUESTION = /[^|\])\n:✅~?]{1,300}\?/gu;
const NO_QUESTIONS =
  /^(?:(?:目前|当前)?(?:暂?无|没有)(?:\p{Script=Han}{0,5}问题)?|none\b|no (?:open |outstanding |unanswered )?questions)(?![\p{Script=Han}?])/iu;

/** The words of the question itself settle nothing: "Are closed accounts listed?" */
function isSettled(document: Document, entry: Range): boolean {
  return SETTLED.test(visibleAt(document, entry).replace(QUESTION, ''));
}

function entriesOf(document: Document, block: Block, isAlone: boolean): Range[] {
  if (block.type === 'list') {
    const open = block.items.filter((item) => item.box?.toLowerCase() !== 'x' && !isSettled(document, item.content));
    return open.map((item) => item.content);
  }
  // A question that prose follows may have been answered by it, so only a lone paragraph of questions counts.
  if (block.type === 'paragraph') {
    const lines = linesOf(document.visible, block);
    const areQuestions = isAlone && lines.every((line) => visibleAt(document, line).trimEnd().endsWith('?'));
    return areQuestions ? lines.filter((line) => !isSettled(document, line)) : [];
  }
  if (block.type !== 'table') return [];
  const saysSomething = (cell: Range): boolean =>
    /\p{L}/u.test(visibleAt(document, cell)) && !isNone(visibleAt(document, cell));
  return block.rows.filter((row) => row.cells.some(saysSomething) && !isSettled(document, row));
}

/** `[NEEDS CLARIFICATION…]` marks, and unsettled entries under an "Open questions" heading. */
export function findOpenQuestions(document: Document): Span[] {
  const marks = [...document.visible.matchAll(CLARIFICATION)]
    .map(({ 0: text, index }) => ({ start: index, end: index + text.length }))
    .filter(({ end }) => !/^ (?:marker|tag|标记)/.test(document.visible.slice(end, end + 8)));
  const entries = document.headings
    .filter(({ content }) => {
      const title = visibleAt(document, content);
      return OPEN_QUESTIONS.test(normalizeLabel(title)) && !SETTLED.test(title);
    })
    .map((heading) => blocksIn(document, sectionBody(heading)).filter(({ type }) => type !== 'rule'))
    .flatMap((blocks) => blocks.flatMap((block) => entriesOf(document, block, blocks.length === 1)))
    .filter((entry) => {
      const text = visibleAt(document, entry).replace(/^[(*_]+|[)*_]+$/g, '');
      return text !== '' && !isNone(text) && !NO_QUESTIONS.test(text) && !/NEEDS[ _]CLARIFICATION/i.test(text);
    });
  return [...marks, ...entries].map((range) => spanIn(document.path, range));
}
