import { normalizeLabel } from '../../markdown/fields.js';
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

/** The same marks are sometimes real values: a path parameter, a date format, a status, a list that trails off. */
function isRealValue(text: string, before: string, pathParameters: ReadonlySet<string>): boolean {
  if (text.startsWith('{')) return pathParameters.has(text) || SHAPE_LABEL.test(before);
  if (text === 'YYYY-MM-DD') return !/\bv\d[\d.]* *\| *$/i.test(before);
  if (text === 'TODO') return /(?:\||(?:状态|status)[*_]*:)[*_ ]*$/i.test(before);
  return ORDINARY_TAG.test(text);
}

/** Template text that is a whole title, cell, list item or field. */
export function findPlaceholders({ path, visible }: Document): Span[] {
  const found: Span[] = [];
  let pathParameters: Set<string> | undefined;
  for (const { 0: text, index } of visible.matchAll(ENDING_A_VALUE)) {
    const nearby = visible.slice(Math.max(0, index - 60), index);
    const before = nearby.slice(nearby.lastIndexOf('\n') + 1);
    const isWhole = STARTS_A_FIELD.test(before) || (STARTS_A_LINE.test(before) && !/^[.…]/.test(text));
    if (!isWhole) continue;
    pathParameters ??= new Set(visible.match(/(?<=\/)\{\w{1,40}\}/g));
    if (!isRealValue(text, before, pathParameters)) found.push({ file: path, start: index, end: index + text.length });
  }
  return found;
}

const CLARIFICATION = /(?<!`)\[NEEDS[ _]CLARIFICATION[^\]\n]{0,300}\]?/gi;
const OPEN_QUESTIONS = /^(?:未回答的?问题(?:清单|列表)?|待确认问题|openquestions?|unansweredquestions)$/;
const SETTLED = /^~~|✅|已解决|已回答|已确认|已关闭|\b(?:resolved|answered|closed)\b/i;
const NO_QUESTIONS = /^(?:暂?无|没有|none\b|no (?:open |outstanding |unanswered )?questions)(?![\p{Script=Han}])/iu;

function entriesOf(document: Document, block: Block): Range[] {
  if (block.type === 'list') {
    const open = block.items.filter(
      (item) => item.box?.toLowerCase() !== 'x' && !SETTLED.test(visibleAt(document, item.content)),
    );
    return open.map((item) => item.content);
  }
  if (block.type !== 'table') return [];
  const saysSomething = (cell: Range): boolean =>
    /\p{L}/u.test(visibleAt(document, cell)) && !isNone(visibleAt(document, cell));
  return block.rows.filter((row) => row.cells.some(saysSomething) && !SETTLED.test(visibleAt(document, row)));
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
    .flatMap((heading) => blocksIn(document, sectionBody(heading)))
    .flatMap((block) => entriesOf(document, block))
    .filter((entry) => {
      const text = visibleAt(document, entry).replace(/^[(*_]+|[)*_]+$/g, '');
      return text !== '' && !isNone(text) && !NO_QUESTIONS.test(text) && !/NEEDS[ _]CLARIFICATION/i.test(text);
    });
  return [...marks, ...entries].map((range) => spanIn(document.path, range));
}
