// The errors that a contract may answer with.
import { isNone } from '../lexicon/placeholders.js';

const STATUS = String.raw`[45]\d\d`;
const NUMBERED_CODE = String.raw`\d{4,9}|[A-Z]\d{3,9}`;
const NAMED_CODE = String.raw`[A-Z][A-Z0-9]{1,40}(?:_[A-Z0-9]{1,40}){1,12}|(?<=\`)[A-Z]{3,40}(?=\`)`;
const QUOTES = '[`*"]{0,3}';
const CODE = String.raw`${QUOTES}(?:${STATUS}|${NUMBERED_CODE}|${NAMED_CODE})\b${QUOTES}`;
const CODE_OR_PAIR = `${CODE}(?:[ :(|]{1,3}${CODE})?`;
const BULLET = String.raw`[ \t\-*+]{0,40}`;
const SEPARATED_CODE = new RegExp(`(?:^|[,;、|/])${BULLET}(${CODE_OR_PAIR})(?=$|[^ ]| [^a-z]|(?<=\`) )`, 'gm');
const LISTED_CODE = new RegExp(`^${BULLET}(${CODE_OR_PAIR})`, 'gm');
const IS_STATUS = new RegExp(`^${STATUS}$`);

/** In "400 `40001`" the source names the business code, and one shared handler turns that into the status. */
function withoutItsStatus(codes: string[]): string[] {
  const own = codes.filter((code) => !IS_STATUS.test(code));
  return own.length > 0 ? own : codes;
}

/** Statuses, numbers and NAMES that open an entry or follow one that does, so a description gives none. */
export function errorCodesOf(text: string): string[] {
  if (isNone(text)) return [];
  const found = [...text.matchAll(SEPARATED_CODE), ...text.matchAll(LISTED_CODE)].sort((a, b) => a.index - b.index);
  return [...new Set(found.flatMap(([, codes = '']) => withoutItsStatus(codes.match(/\w+/g) ?? [])))];
}
