// What prefixes and paths usually mean. Paths are matched in lower case.
import type { Role } from '../model/workspace.js';

const listed = (words: string): string[] => words.split(' ');

/** These say "requirement" wherever they stand. Upstream first. */
const SURE_GOALS = listed('BRD BR URS EPIC STORY US UC HU SRS REQ FR RF NFR RNF');
const NON_FUNCTIONAL = listed('NFR RNF NF');
const PREFIXES: readonly [Role, string[]][] = [
  ['goal', [...listed('GOAL OBJ NEED EP FEAT UR'), ...SURE_GOALS, ...listed('CU RN SR SWR SPEC NF')]],
  ['criterion', listed('AC SC CA')],
  ['risk', listed('RISK RSK HAZ')],
  ['decision', listed('ADR DEC DD')],
  ['task', listed('TASK TSK')],
  ['test', listed('TS TC TEST TST UT IT AT UAT CT')],
];
const IN_ORDER = PREFIXES.flatMap(([, prefixes]) => prefixes);

export const roleOfPrefix = (prefix: string): Role | undefined => PREFIXES.find(([, own]) => own.includes(prefix))?.[0];
export const placeOfPrefix = (prefix: string): number => IN_ORDER.indexOf(prefix);
export const isSureGoal = (prefix: string): boolean => SURE_GOALS.includes(prefix);
export const isNonFunctional = (prefix: string): boolean => NON_FUNCTIONAL.includes(prefix);

/** Other people's numbers: standards, versions, priorities and quarters. */
export const FOREIGN = new Set(
  listed('CVE CWE CAPEC GHSA RFC ISO IEC IEEE NIST PEP UTF SHA AES RSA HTTP TLS IP ES GPT WCAG OWASP V P Q H'),
);

/** A word of the Latin alphabet counts from its start, and a short one only when whole. */
const inPath = (stems: string, whole: string, others: string): RegExp =>
  new RegExp(
    `(?<![a-z])(?:${stems.replaceAll(' ', '|')}|(?:${whole.replaceAll(' ', '|')})(?![a-z]))|${others.replaceAll(' ', '|')}`,
  );

export const REQUIREMENTS_PATH = inPath(
  'requirement requisit requerim exigence anforderung user.?stor use.?case acceptance historias casos.de.uso',
  'reqs?(?![-_]?\\d) srs prd brd frd frs urs stories needs epics?',
  '需求 要件 要求 用例 요구 требован',
);
/** Too common to show a scheme by itself. */
export const SPECIFICATION_PATH = inPath('specification especifica feature', 'specs?', '规格 仕様 명세');
export const TESTS_PATH = inPath(
  'test verification validation prueba',
  'std stp qa uat',
  '测试 測試 テスト 테스트 тест',
);
export const TASKS_PATH = inPath('task backlog roadmap', 'plans?', '任务 任務 タスク');
export const MATRIX_PATH = inPath(
  'traceab trazab rastreab tra[cç]abil',
  'rtm trace',
  '追溯 追踪 トレーサビリティ 추적 трассир',
);
/** These go over items that stand elsewhere. */
export const RECAP_PATH = inPath(
  'report review summar status progress checklist coverage audit analysis result matri overview session handoff',
  'index readme agents claude notes? todo log gaps?',
  '报告 総括 レビュー',
);
export const RECAP_FOLDER = /(?:^|\/)(?:reports?|audits?|reviews?|notes|sessions?|logs?|inbox|meetings?)\//;
/** What is no part of today's documents: samples, copies, history, and tools' own files. */
export const ASIDE = new RegExp(
  [
    '^(?:_?templates?|examples?|samples?|fixtures?.*|testdata|resources|vendor|third.party|venv|dist|build|site-packages)$',
    '^(?:.*archived?s?|old|legacy|backups?|history|superseded|_?generated|changes|releases|\\.planning)$',
    String.raw`^\.(?:claude|agents?|github|cursor|codex|gemini|opencode|windsurf|specify|venv|changeset)$|^_?\.?bmad`,
    String.raw`^(?:change.?log|release.?notes|example).*\.md$|(?:^template_.*|template)\.md$`,
  ].join('|'),
);

const LANGUAGE = /(?:^|[-_./])(?:en|zh|ja|jp|ko|kr|fr|es|de|pt|ru|vi|cn|tw)(?:[-_][a-z]{2})?(?=\.md$|\/)/i;

export const isTranslation = (path: string): boolean => LANGUAGE.test(path);
