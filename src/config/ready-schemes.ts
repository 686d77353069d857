// Other tools' Markdown, described as a team would describe its own. `like` names one, and the entry's own keys win.
import { isExclusion } from './custom-files.js';
import { listOf } from './one-or-more.js';
import type { WrittenDialect, WrittenKind } from './written-dialect.js';

export interface ReadyScheme extends Required<Pick<WrittenDialect, 'kinds'>> {
  /** The scheme's keys, beside its kinds and their coverage. */
  keys: WrittenDialect;
  /** Holds for each kind, also for those that an entry lists in place of `kinds`. */
  everyKind: WrittenKind;
  coverage?: WrittenDialect['coverage'];
}

const ALL_MARKDOWN = '**/*.md';
const NAME_AND_REVISION = String.raw`~\p{L}[\p{L}\d_.-]*~\d+`;
const needs = (...types: string[]): { where: Record<string, string[]> } => ({ where: { Needs: types } });

const openfasttrace: ReadyScheme = {
  keys: {
    files: ALL_MARKDOWN,
    linkLabels: 'Depends',
    mentions: false,
    forwarding: true,
    skipBetween: ['oft:off', 'oft:on'],
  },
  everyKind: { form: 'paragraph', leaveOut: { Status: 'rejected' } },
  kinds: {
    feat: { pattern: `feat${NAME_AND_REVISION}`, role: 'goal' },
    req: { pattern: `req${NAME_AND_REVISION}`, role: 'goal' },
    arch: { pattern: `arch${NAME_AND_REVISION}`, role: 'decision' },
    dsn: { pattern: `dsn${NAME_AND_REVISION}`, role: 'decision' },
    other: { pattern: `[A-Za-z]+${NAME_AND_REVISION}` },
  },
  coverage: {
    'feat->req': needs('req'),
    'req->arch': needs('arch'),
    'req->dsn': needs('dsn'),
    'arch->dsn': needs('dsn'),
    ...Object.fromEntries(
      ['req', 'arch', 'dsn'].flatMap((kind) => [
        [`${kind}->code`, needs('impl')],
        [`${kind}->test`, needs('test', 'utest', 'itest', 'stest')],
      ]),
    ),
  },
};

const doorstop: ReadyScheme = {
  keys: { files: ALL_MARKDOWN, mentions: false },
  everyKind: { form: 'file', leaveOut: { active: 'false', normative: 'false' } },
  kinds: { item: { pattern: String.raw`[A-Z][A-Z_-]*\d+`, role: 'goal' } },
};

const tracey: ReadyScheme = {
  keys: { files: ALL_MARKDOWN, mentions: false },
  everyKind: { form: 'paragraph', after: 'r[' },
  kinds: { rule: { pattern: String.raw`[A-Za-z][\w-]*(\.[\w-]+)*(\+\d+)?`, role: 'goal' } },
  coverage: { 'rule->code': null },
};

const READY_SCHEMES = { openfasttrace, doorstop, tracey } as const;

/** The entry with all that its `like` stands for. The ready coverage goes with the ready kinds. */
export function withReadyScheme(written: WrittenDialect): WrittenDialect {
  if (!written.like) return written;
  const { keys, everyKind, kinds, coverage }: ReadyScheme = READY_SCHEMES[written.like];
  const named = Object.entries(written.kinds ?? kinds).map(([name, kind]) => [name, { ...everyKind, ...kind }]);
  const files = listOf(written.files);
  return {
    name: written.like,
    ...keys,
    ...written,
    files: files.every(isExclusion) ? [...listOf(keys.files), ...files] : files,
    kinds: Object.fromEntries(named),
    coverage: written.coverage ?? (written.kinds ? undefined : coverage),
  };
}
