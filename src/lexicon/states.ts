// How people say that work is finished: boxes, signs and status words.
import { anyOf, LETTERS, type Words } from './words.js';

const TICKS = '✓✔√✅☑';
const OPEN_SIGNS = '⬜☐❌⏳🔄🚧⏸⏭';
/** In progress, put off or blocked: anything but finished. */
const OPEN_MARKS = ' ~/>!?';
const EMOJI_FORM = '\ufe0f?';

/** Patterns, for the `u` flag. */
export const TICK = `[${TICKS}]`;
export const STATE_SIGN = `[${TICKS}${OPEN_SIGNS}]`;
export const BOX_MARK = `[xX${TICKS}${OPEN_SIGNS}${OPEN_MARKS}-]${EMOJI_FORM}`;
/** `[x]`, also escaped or full-width. Its group is the mark. `[x](…)` is a link. */
export const BOX = String.raw`\\?[[［【](${BOX_MARK})\\?[\]］】](?!\()`;
/** A box with too few or too many spaces, which renderers show as text: `[]`, `[ x]`. Its group is the mark, if any. */
export const BROKEN_BOX = String.raw`\[ {0,3}([xX${TICKS}]?) {0,3}\](?=\s)`;

const FINISHED: Words = {
  en: 'done, done with concerns, complete(d), finished, closed',
  zh: '完成, 已完成',
  ja: '完了',
  ko: '완료',
};
/** Finished without having been done. */
const DROPPED: Words = { en: 'invalidated, canceled, cancelled, dropped, skipped', zh: '已取消' };
const OPEN: Words = {
  en: 'to do, open, pending, doing, in progress, blocked, not started',
  zh: '未, 待, 进行中',
  ja: '進行中',
};

/** The stages of a pipeline, as GSD and BMAD name them. In a task's own status, some of these may mean anything. */
const PASSED: Words = {
  en: 'pass(ed), shipped, verified, validated, satisfied, delivered',
  fr: 'terminé(e)',
  es: 'completado, completada',
  pt: 'concluído, concluída',
};
const UNDER_WAY: Words = {
  en:
    'backlog, draft(ed), contexted, planned, planning, approved, ready, executing, review, in review, ' +
    'gaps found, failed',
};
const PUT_OFF: Words = {
  en: 'deferred, descoped, superseded, removed, moved, obsolete, withdrawn',
  zh: '已推迟, 延期',
};
/** Unless they only describe the next word, these say that a step is left open on purpose. */
const LEFT_OPEN: Words = {
  en: 'optional, deferred, skipped, n/a, not applicable, maintainer, defer',
  es: 'opcional',
  fr: 'optionnel, facultatif',
};
/** These say so only where they open a remark: "Send texts (out of scope)", and not "Refund cancelled orders". */
const GIVEN_UP: Words = {
  en: "out of scope, descoped, canceled, cancelled, dropped, won't do, postponed, moved to",
  zh: '已取消, 范围外, 已推迟',
};
const HAN_LEFT_OPEN: Words = { zh: '可选, 可選, 不适用', ja: '任意, オプション' };

/** The step waits for a person or for something outside the work. */
const WAITS =
  /\b(?:manual(?:ly)?|by hand|blocked (?:by|on)|left (?:to|for)|user (?:action|to)|human)\b|[([—–] ?(?:requires|needs|pending|awaiting)\b|手动|手動|人工/i;

export type WorkState = 'done' | 'dropped' | 'open';

/** For text in lower case. */
const opensWith = (pattern: string): RegExp => new RegExp(`^[^${LETTERS}]*${pattern}`, 'u');
const STATES: readonly [WorkState, RegExp][] = [
  ['open', opensWith(anyOf(OPEN))],
  ['dropped', opensWith(`${anyOf(DROPPED)}(?![a-z])`)],
  ['done', opensWith(`(?:${anyOf(FINISHED)}(?![a-z])|${TICK}|\\[x\\])`)],
  ['open', opensWith(`(?:[${OPEN_SIGNS}]|\\[ \\])`)],
];
const STAGES: readonly [WorkState, RegExp][] = [
  ['open', opensWith(`${anyOf(UNDER_WAY)}(?![a-z])`)],
  ['dropped', opensWith(`${anyOf(PUT_OFF)}(?![a-z])`)],
  ['done', opensWith(`${anyOf(PASSED)}(?![a-z])`)],
];
const GOES_ON_AS_REMARK = 'to|for|until|till|by|per|in|as|at|on|if|since|because|due|pending|and|but|with|from|now';
/** In the middle of a sentence and before a noun, as in "Validate optional fields". */
const DESCRIBES = new RegExp(
  String.raw`(?<=[A-Za-z],? )${anyOf(LEFT_OPEN)} (?!(?:${GOES_ON_AS_REMARK})\b)(?=[a-zA-Z\x60])`,
  'g',
);
const REMARK_END = String.raw`(?:(?<=to) |[*_]{0,2} ?(?:[)\]）:,，;—–-]|$)| (?:${GOES_ON_AS_REMARK})\b)`;
const MAY_STAY_OPEN = new RegExp(
  [
    String.raw`^\\?\*(?!\*)|^~~|\b${anyOf(LEFT_OPEN)}\b`,
    anyOf(HAN_LEFT_OPEN),
    `(?:[([（—–]| -) ?[*_]{0,2}${anyOf(GIVEN_UP)}${REMARK_END}`,
  ].join('|'),
  'i',
);
const TICKED = new RegExp(`[xX${TICKS}]`, 'u');

/** Whether what stands in a box, or in place of one, says "done". */
export function isTicked(mark: string | undefined): boolean {
  return mark !== undefined && TICKED.test(mark);
}

function firstOf(states: typeof STATES, status: string | undefined): WorkState | undefined {
  const text = (status ?? '')
    .slice(0, 100)
    .toLowerCase()
    .replace(/(?<=[a-z])[_-]/g, ' ');
  return states.find(([, pattern]) => pattern.test(text))?.[0];
}

/** What a status says by its first words. Undefined for words of a team's own. */
export function stateOf(status: string | undefined): WorkState | undefined {
  return firstOf(STATES, status);
}

/** As `stateOf`, for work that passes through stages: `ready-for-dev` and `gaps_found` are open, and `passed` is done. */
export function stageStateOf(status: string | undefined): WorkState | undefined {
  return firstOf(STAGES, status) ?? stateOf(status);
}

/** Whether the words of an open box say that nothing waits for it. */
export function mayStayOpen(step: string): boolean {
  return MAY_STAY_OPEN.test(step.replace(DESCRIBES, ''));
}

/** Whether the words of an open box say that no agent could have ticked it. */
export function waitsForOthers(step: string): boolean {
  return WAITS.test(step);
}
