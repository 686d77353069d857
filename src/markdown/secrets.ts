import type { Secret } from '../model/source.js';

const TOKEN_SHAPES = [
  '(?:AKIA|ASIA)[A-Z0-9]{16}',
  'LTAI[A-Za-z0-9]{12,20}',
  'AKID[A-Za-z0-9]{32}',
  'gh[pousr]_[A-Za-z0-9]{36,255}',
  'github_pat_\\w{22,255}',
  'glpat-[\\w-]{20,255}',
  'xox[abeprs]-\\d[A-Za-z0-9-]{10,255}',
  '[sr]k_live_[A-Za-z0-9]{20,255}',
  'sk-(?:(?:ant|proj|svcacct)-[\\w-]{20,255}|[A-Za-z0-9]{32,255})',
  'AIza[\\w-]{35}',
  'npm_[A-Za-z0-9]{36}',
];
const TOKEN = new RegExp(`\\b(?:${TOKEN_SHAPES.join('|')})(?![A-Za-z0-9])`, 'g');
const PRIVATE_KEY =
  /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\n|>){0,200})((?:[\w+/=:,\s\\>]|-(?!-)){40,20000})/g;
const URL_PASSWORD = /(:\/\/[^\s:/@]{0,100}:)([^\s/@]{1,200})(?=@[\w[])/g;

const SAMPLE_TOKEN = /example|sample|dummy|fake|your|redacted|placeholder|(.)\1{5}|1234567|abcdefg/i;
const SAMPLE_PASSWORD =
  /^(?:[$<{[%*.…]|\d+$|(?:my|your|the|db|test|dev)?[-_]?(?:pass(?:word|wd)?|pwd|pw|p|secret|token|key|密码)\d{0,3}$|(?:test|dev|user|guest|admin|root|postgres|mysql|changeme|bar)$)|example|your|x{3}|\*{3}|[<{]/i;
/** A host with no dot is this machine, or a container on it. */
const LOCAL_HOST = /^@(?:127\.0\.0\.1|host\.docker\.internal|[\w-]+)(?![\w.-])/;
const MADE_UP_PASSWORD = /(?:^|[-_])(?:pass(?:word|wd)?|pwd|secret|dev|local|test)\d{0,3}(?:[-_]|$)|password\d{0,3}$/i;
const VARIABLE_NAME = /^[A-Z]+(?:_[A-Z]+)+$/;

/** Credentials of a shape that is certain, in order. References to variables and obvious samples are left alone. */
export function findSecrets(text: string): Secret[] {
  const secrets: Secret[] = [];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (!SAMPLE_TOKEN.test(token)) secrets.push({ shape: 'token', start: index, end: index + token.length });
  }
  for (const { 1: lead = '', 2: body = '', index } of text.matchAll(PRIVATE_KEY)) {
    const start = index + lead.length;
    if (/[A-Za-z0-9+/]{40}/.test(body))
      secrets.push({ shape: 'privateKey', start, end: start + body.trimEnd().length });
  }
  for (const { 1: lead = '', 2: password = '', index } of text.matchAll(URL_PASSWORD)) {
    const start = index + lead.length;
    const end = start + password.length;
    const user = lead.slice('://'.length, -1);
    const isMadeUp =
      (user !== '' && (password === user || SAMPLE_PASSWORD.test(password.replace(user, '')))) ||
      MADE_UP_PASSWORD.test(password);
    const isForDevelopment = isMadeUp && LOCAL_HOST.test(text.slice(end, end + 100));
    const isSample = isForDevelopment || SAMPLE_PASSWORD.test(password) || VARIABLE_NAME.test(password);
    if (!isSample) secrets.push({ shape: 'urlPassword', start, end });
  }
  secrets.sort((a, b) => a.start - b.start);
  return secrets.filter((secret, index) => secret.start >= (secrets[index - 1]?.end ?? 0));
}
