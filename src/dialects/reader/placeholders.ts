import { PLACEHOLDER } from '../../lexicon/placeholders.js';
import { mayBeInSample } from '../../markdown/open-fences.js';
import type { Document } from '../../model/document.js';
import { remembered } from '../../model/remembered.js';
import type { Range } from '../../model/span.js';
import type { Placeholder } from '../../model/workspace.js';

const AUTOMATED = String.raw`(?: ?\((?:自动化|[Aa]utomated)\))?`;
const END_OF_VALUE = String.raw`[*_]{0,3}[ \t]{0,400}(?:[|｜]|$)`;
const ENDING_A_VALUE = new RegExp(`${PLACEHOLDER}(?=${AUTOMATED}${END_OF_VALUE})`, 'gm');
const SAMPLE_PATH = /(?<=\b(?:GET|POST|PUT|PATCH|DELETE) [\w/]{0,40})\/xxx(?=`?[ \t]{0,40}$)/gm;
const UNNUMBERED_TASK = /T(?<=^[ \t]{0,20}[-*] \[[ xX]\] T)(?:\d{1,3}X|XXX)\b/gm;

// What precedes a value on its line.
const STARTS_A_FIELD = /(?:[|:｜—]|^ {0,3}#+|-\d{3,}[*_`]*|\[[ xX]\])[*_ \t]*$/;
const STARTS_A_LINE = /^[\s>]*(?:[-*+]|\d+[.)])?[\s*_]*$/;
const SHAPE_LABEL = /(?:响应|出参|入参|请求|返回|response|request|returns|body)[^:|]{0,12}[:|][*_ ]*$/i;
const OPENS_WITH_ID = /^[\s>|#*_`-]*(?:\[.\] )?[A-Z]{1,8}(?:-[A-Z]{1,12})?-\d/;
const LONE_LABEL =
  /^(?:[\s>-]*\*\*[^*|]{1,30}\*\*:?|[\s>]*[-*] (?:\[.\]|[^\s:|]{1,12}:)| {0,3}#+ (?:[^:]*:|[^:]{0,24})) *$/;
const DOCUMENT_TITLE = /^# [^:]{1,40}: *$/;
const PLAN_CONTEXT_LABELS =
  'Language/Version|Primary Dependencies|Storage|Testing|Target Platform|Project Type|Performance Goals|Constraints|Scale/Scope';
const PLAN_CONTEXT = new RegExp(String.raw`^\*\*(?:${PLAN_CONTEXT_LABELS})\*\*: *$`);

// What stands in the brackets.
const ORDINARY_TAG = /^\[(?:必填|可选|选填|required|optional|string|number|int|object)\]$/i;
const LIST_OF_NAMES = /^\[[\w./-]+(?:, ?[\w./-]+)+\]$|^\[\w+\(\w*\)\]$/;
const CELL_OF_NAMES = /\| ?\[[a-z_-]+(?:, ?[a-z_-]+)+\] ?\|/;
const NAMES_A_BLANK = /(?:标题|title|(?:名称|描述)(?=\]$)|待定|待补充|待填写?|TBD|TODO|xxx)\]/i;
const ASKS_FOR_A_NAME = /^\[(?:feature|project|功能|機能|기능)\]|(?:\b|_)name\]|名[称字前]?\]|[명름]\]/i;
const GIVES_A_HINT = /e\.g\.|\bspecific\b|\bdetermines\b|NEEDS CLARIFICATION|[例如예]\s?[:如]|TBD|TODO/i;

const ROW_OF_NOTHING = /^\| *\[?(?:N\/A|none|无)\]? *\|/i;
/** A list that shows how something else is to be written. */
const UNDER_A_FORMAT = /(?:\bformat|格式|形式):\**\n(?: *[-*] [^\n]*\n)* *[-*] [^\n]*$/i;
/** A pattern for something else, with an earlier slot on its line: "Tag each test: Property {n}: {text}". */
const IN_A_PATTERN =
  /(?:\bformat|\btag|\bfeature:|格式|形式|标[签记注]|タグ|형식|태그).*(?:[{[][^{}[\]]{1,30}[}\]]| N): *$/i;
/** As in `cart:{user}:{item}`. */
const WITHIN_A_KEY = /\w:\{\w+\}(?::[\w{}]+)*:\{$/;
/** Words after a number, as in `[Story 2 – Sign in]`, are a reference. A blank says only `[Entity 2]`. */
const NUMBER_AND_WORDS = /^\[[^,:]{1,20}\d ?(?:[–—:]| - ) ?[^\s\d]/;
const DECIDED_LATER = /^\[(?:TBD|to be \w+) (?:in|during|after) /i;

// What a template offers and nobody has to fill in.
const SAMPLE_ROW = /^\| *\[(?:e\.g\.|ex\b|ej\b|[例如예])/i;
const TABLE_REACH = 2000;
const INVITES_MORE = /^\[Add more\b/i;

/** The same marks are sometimes real values: a path parameter, a date format, a status, a list that trails off. */
function isRealValue(text: string, before: string, pathParameters: ReadonlySet<string>): boolean {
  if (IN_A_PATTERN.test(before) || WITHIN_A_KEY.test(before + text[0]) || DECIDED_LATER.test(text)) return true;
  const isInCode = before.split('`').length % 2 === 0;
  if (isInCode && text === '[...]') return true;
  if (text.startsWith('{')) return isInCode || pathParameters.has(text) || SHAPE_LABEL.test(before);
  if (/^[.…]/.test(text)) return !OPENS_WITH_ID.test(before) && !LONE_LABEL.test(before);
  if (text === 'YYYY-MM-DD') return !/\bv\d[\d.]* *\| *$/i.test(before);
  if (text === 'TODO') return /(?:\||(?:状态|status)[*_]*:)[*_ ]*$/i.test(before);
  return ORDINARY_TAG.test(text) || LIST_OF_NAMES.test(text) || (/^\[\w+\]$/.test(text) && SHAPE_LABEL.test(before));
}

/** People type into a blank and leave its brackets. Where we know what the blank says, anything else is a value. */
function isFilledIn({ path, text, visible }: Document, { start, end }: Range, before: string): boolean {
  if (visible[start] !== '[') return false;
  const written = visible.slice(start, end);
  if (NAMES_A_BLANK.test(written + (visible[end] === '(' ? '(' : ''))) return false;
  if (DOCUMENT_TITLE.test(before)) return !ASKS_FOR_A_NAME.test(written);
  const opensRowOfPlan =
    path.endsWith('/plan.md') && /^\| *$/.test(before) && /^ *\| *[^[\s|]/.test(visible.slice(end, end + 9));
  if (opensRowOfPlan || PLAN_CONTEXT.test(before) || NUMBER_AND_WORDS.test(written)) return !GIVES_A_HINT.test(written);
  // In a table that has lists such as `[oak, elm]`, one name in brackets is a list too.
  if (
    before.startsWith('|') &&
    /^\[[a-z_-]+\]$/.test(written) &&
    CELL_OF_NAMES.test(visible.slice(Math.max(0, start - TABLE_REACH), end + TABLE_REACH))
  )
    return true;
  // Chinese quotes a button or a message in 【】, and a title is often typed into the brackets of `[标题](自动化)`.
  return text[start] === '【' || visible[end] === '(' || ROW_OF_NOTHING.test(before);
}

function rangesOf(visible: string, pattern: RegExp): Range[] {
  return [...visible.matchAll(pattern)].map(({ 0: text, index }) => ({ start: index, end: index + text.length }));
}

/** A plan's table of exceptions is to be filled only if there are any, and its figures once they are measured. */
function isOptional(document: Document, { start, end }: Range): boolean {
  const { path, visible } = document;
  const line = visible.slice(Math.max(0, start - 400), end).replace(/^.*\n/s, '');
  const isUnmeasured = /\/specs\/.*\/(?:plan|design|requirements)\.md$/.test(path) && /^\|.*TBD$/.test(line);
  const isInSample = visible[start] === '{' && mayBeInSample(document, start);
  return isInSample || INVITES_MORE.test(line) || isUnmeasured || (path.endsWith('/plan.md') && SAMPLE_ROW.test(line));
}

/** Template text that is a whole title, cell, list item or field, or stands for a task's number. */
export const findPlaceholders = remembered((document: Document): Placeholder[] => {
  const { path, visible } = document;
  let pathParameters: Set<string> | undefined;
  const values = rangesOf(visible, ENDING_A_VALUE).filter((range) => {
    const nearby = visible.slice(Math.max(0, range.start - 400), range.start);
    const before = nearby.slice(nearby.lastIndexOf('\n') + 1);
    if (!STARTS_A_FIELD.test(before.slice(-60)) && !STARTS_A_LINE.test(before.slice(-60))) return false;
    pathParameters ??= new Set(visible.match(/(?<=\/)\{\w{1,40}\}/g));
    const text = visible.slice(range.start, range.end);
    return (
      !isRealValue(text, before, pathParameters) && !isFilledIn(document, range, before) && !UNDER_A_FORMAT.test(nearby)
    );
  });
  const paths = visible.includes('/xxx') ? rangesOf(visible, SAMPLE_PATH) : [];
  return [...values, ...paths, ...rangesOf(visible, UNNUMBERED_TASK)]
    .sort((a, b) => a.start - b.start)
    .filter(({ start }, index, all) => start !== all[index - 1]?.start)
    .map((range) => ({ file: path, ...range, ...(isOptional(document, range) && { isOptional: true }) }));
});
