// Faults of layout that a main spec and a delta can both have. Each has its own rule to report them.

import type { SpecFile } from '../../src/dialects/openspec/facts.js';
import { groupBy } from '../../src/model/collections.js';
import type { Problem } from '../../src/model/rule.js';
import { inForce } from './in-force.js';
import { together } from './together.js';

export const layoutMessages = {
  noStatement: {
    en: ['requirement "{id}" has no text', 'state it between its heading and its first scenario: "The system SHALL …"'],
    zh: ['需求「{id}」没有正文', '请在标题和第一个场景之间写明需求：「系统必须……」'],
  },
  refusedForm: {
    en: ['OpenSpec does not read this line as written, and so refuses the file', 'write it exactly so: {usual}'],
    zh: ['OpenSpec 读不懂这一行，会拒绝整个文件', '请严格写成：{usual}'],
  },
  ignoredForm: {
    severity: 'warning',
    en: ['OpenSpec does not read this line as written, so archiving will pass over it', 'write it exactly so: {usual}'],
    zh: ['OpenSpec 读不懂这一行，归档时不会应用它', '请严格写成：{usual}'],
  },
  unnamedForm: {
    severity: 'warning',
    en: ['no delta can name this requirement, as its heading is not in the usual form', 'write it exactly so: {usual}'],
    zh: ['这条需求的标题不是标准写法，delta 无法引用它', '请严格写成：{usual}'],
  },
} as const;

type LayoutProblem = Problem<keyof typeof layoutMessages>;

/** A file is written in one style throughout, so its loose lines are one finding. */
function looseForms({ looseLines, isDelta }: SpecFile): LayoutProblem[] {
  const first = looseLines.find(({ isRefused }) => isRefused) ?? looseLines[0];
  if (!first) return [];
  const message = first.isRefused ? 'refusedForm' : isDelta ? 'ignoredForm' : 'unnamedForm';
  const fix = looseLines
    .filter((line) => line.isRespelling)
    .map(({ span, usual }) => ({ ...span, replacement: usual }));
  const spans = [first, ...looseLines.filter((line) => line !== first)].map(({ span }) => span);
  return together(spans).map((place) => ({
    ...place,
    message,
    data: { usual: first.usual },
    habit: message,
    isProjectHabit: true,
    fix: fix.length > 0 ? fix : undefined,
  }));
}

export function* layoutFaults(file: SpecFile): Iterable<LayoutProblem> {
  yield* looseForms(file);
  for (const { title, statement, unlabelled } of inForce(file))
    if (!statement && !unlabelled) yield { message: 'noStatement', span: title, id: title.text };
}

/** The requirements outside the sections that hold them: one finding for each heading that they stand under. */
export function* strayFaults<Message extends string>(
  { requirements }: SpecFile,
  message: Message,
): Iterable<Problem<Message>> {
  const strays = requirements.filter(({ strayUnder }) => strayUnder);
  for (const group of groupBy(strays, ({ strayUnder }) => strayUnder?.start).values())
    for (const place of together(group.map(({ title }) => title)))
      yield { ...place, message, id: group[0]?.title.text };
}
