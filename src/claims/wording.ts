// Whether the words around a path say that the file was made. In doubt they do not.
import {
  ALTERNATIVES,
  CONDITIONS,
  CONJUNCTIONS,
  EDITING_VERBS,
  FILE_LABELS,
  MAKING_VERBS,
  PLACES,
  POINTERS,
  READING_VERBS,
  REMOVING_VERBS,
  WAIVERS,
  WAIVING_TAGS,
  WENT_INTO,
} from '../lexicon/claims.js';
import { anyOf, type Words } from '../lexicon/words.js';
import type { Range } from '../model/span.js';
import { pathsIn } from './written-paths.js';

const LATIN = String.raw`[\wà-ÿ]`;
const UNSPACED = String.raw`[\u3040-\u9fff\uac00-\ud7af]`;
/** Where a word may start or end. Chinese, Japanese and Korean need no space there. */
const EDGE = `(?:(?<!${LATIN})|(?!${LATIN}))`;
const word = (...lists: Words[]): string => `${EDGE}${anyOf(...lists)}${EDGE}(?!-${LATIN})`;
const pattern = (source: string): RegExp => new RegExp(source, 'i');

/** The bullet, the box, the ID, tags such as `[P]` or `US1`, and a label such as `RED:`. */
const OPENING =
  /^(?:\[[^\]\n]{0,30}\]|(?:Task|Item)\b|[A-Z-]{0,12}\d[\w.-]*|[\w -]{1,20}:(?= +[A-Z])|[^\wà-ÿ\u3040-\u9fff\uac00-\ud7af`])*/;
const CLAUSE_START = String.raw`(?:^|[;:,(—–。]|\. | - |${word(CONJUNCTIONS)})[ *_]{0,4}`;
const MARKS = '[ `*_"\'()[\\]:,]{0,8}';
const FILLER = '(?:(?:the|an?|in|at|existing|old|legacy|file|new) ){0,3}';
const OTHER_VERB = word(REMOVING_VERBS, READING_VERBS);
const ARROW = '(?:→|⇒|←|[-=]>)';

const VERB_OF_CLAUSE = new RegExp(`${CLAUSE_START}(?:(${word(MAKING_VERBS)})|${OTHER_VERB})`, 'gi');
const MAKES = pattern(word(MAKING_VERBS));
const EDITS = pattern(`^${word(EDITING_VERBS)}|^add (?!.*\\btests?\\b).{5,} (?:to|in) ${MARKS}$`);
const IS_LIST_OF_FILES = pattern(`^(?:${word(FILE_LABELS)}[*_ ]{0,3}:)?${MARKS}$`);
const POINTS_AT = pattern(`(?:${word(POINTERS, ALTERNATIVES, REMOVING_VERBS)}|${ARROW})${MARKS}${FILLER}${MARKS}$`);
const GOES_ON = pattern(`^${MARKS}(?:${word(ALTERNATIVES)}|${ARROW})`);
/** In Japanese and Korean, and often in Chinese, the verb comes after the file. */
const VERB_AFTER = pattern(`^${MARKS}${UNSPACED}{0,4} ?(?=${UNSPACED})${OTHER_VERB}`);
const LISTS_ON = pattern(
  String.raw`^[\`* ]{0,4}(?:\([^()]{0,60}\))?[ ,、+&]{0,3}(?:${word(CONJUNCTIONS)})?[\`* ]{0,4}$`,
);
const LEADS_INTO = pattern(`${word(PLACES)}${MARKS}$`);
const IS_CONDITIONAL = pattern(word(CONDITIONS));
const TAG = String.raw`(?:^|[([—–]|\*\*| - )[ *_]{0,3}${word(WAIVING_TAGS)}(?:[ *_]{0,3}(?:[)\]:,—–]|- |$)|\*\*)`;
const IS_WAIVED = pattern(`~~|[⏭❌]|${word(WAIVERS)}|${TAG}`);
const OPENS_WAIVED = pattern(`^${word(WAIVING_TAGS)}`);
const NAMES_WAIVER = pattern(word(WAIVING_TAGS));
const WENT_ELSEWHERE = pattern(String.raw`\((?:\w{1,8}: )?${word(WENT_INTO)} \`?[\w/.-]{1,200}\.[a-z]{1,6}\b`);

const DONE_ELSEWHERE = /^[^\n]*(?:DONE:|[Uu]ses existing|使用现有)[^\n]{0,120}\w\.[a-z]{1,5}\b/;
const ENDS_IN_CONDITION = pattern(String.raw`^[^\n]*\(${word(CONDITIONS)}[^()\n]{0,60}\)\.?(?:\n|$)`);

/** No sentence that makes a claim is longer, and patterns stay quick on one that is. */
const REACH = 600;

/** Without its opening, and with code taken out, since names in code are no words of the sentence. */
function proseOf(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(OPENING, '')
    .replace(/`[^`]*`/g, '``');
}

/** Whether the last clause that opens with a known verb makes something. Undefined when none does. */
function lastVerbMakes(prose: string): boolean | undefined {
  const last = [...prose.matchAll(VERB_OF_CLAUSE)].at(-1);
  return last && last[1] !== undefined;
}

/** Whether a task's text says that it was skipped, put off, optional or done another way. */
export function isWaived(text: string): boolean {
  const start = text.slice(0, 4 * REACH);
  return IS_WAIVED.test(start.replace(/`[^`]*`/g, '')) || OPENS_WAIVED.test(proseOf(start));
}

/** Whether the words before a path say that the file was to be changed, and not made. */
export function isEdit(before: string): boolean {
  return EDITS.test(proseOf(before.slice(0, REACH)));
}

/** Whether a remark after a path names the file that took the work instead, or makes the work conditional. */
export function mayNotBeThere(after: string): boolean {
  return [WENT_ELSEWHERE, DONE_ELSEWHERE, ENDS_IN_CONDITION].some((each) => each.test(after.slice(0, REACH)));
}

export function isWaivedHeading(title: string): boolean {
  return isWaived(title) || NAMES_WAIVER.test(title.replace(/\b(?:if|only)\b.*/i, ''));
}

/** For an entry in a list of files: whether a remark says that this one is gone, or was left alone. */
export function isRemarkedAway(remark: string): boolean {
  return isWaived(remark) || lastVerbMakes(proseOf(remark.slice(0, REACH))) === false;
}

/** Whether the statement is about a file that it names earlier, in code and without a folder. */
function namesOtherFile(text: string, first: Range): boolean {
  const written = text.slice(first.start, first.end);
  return pathsIn(text.slice(0, first.start)).some(
    ({ start, path }) => text[start - 1] === '`' && !written.endsWith(path),
  );
}

/**
 * Which of a statement's paths it says were made: the first, and those listed straight after it.
 * `outer` holds the statements that it stands under, the task's own first.
 */
export function madeIn<Path extends Range>(text: string, paths: readonly Path[], outer: readonly string[]): Path[] {
  const [first] = paths;
  if (!first || first.start > REACH) return [];
  const breaksList = (path: Path, index: number): boolean =>
    index > 0 && !LISTS_ON.test(text.slice(paths[index - 1]?.end, path.start).replace(/\s+/g, ' '));
  const end = paths.findIndex(breaksList);
  const listed = end < 0 ? [...paths] : paths.slice(0, end);
  const before = proseOf(text.slice(0, first.start));
  const after = text.slice(listed.at(-1)?.end).slice(0, REACH).replace(/\s+/g, ' ');
  if (POINTS_AT.test(before) || GOES_ON.test(after) || VERB_AFTER.test(after)) return [];
  if (namesOtherFile(text, first) && !LEADS_INTO.test(before)) return [];
  const context = [...outer.map((each) => proseOf(each.slice(0, REACH))), before];
  if (IS_CONDITIONAL.test(before) || context.some((prose) => IS_CONDITIONAL.exec(prose)?.index === 0)) return [];
  if (context.map(lastVerbMakes).findLast((makes) => makes !== undefined) === false) return [];
  // Below the task's own line, most paths are inputs and examples.
  const isStated = outer.length === 0 || IS_LIST_OF_FILES.test(before) || MAKES.test(before);
  return isStated ? listed : [];
}
