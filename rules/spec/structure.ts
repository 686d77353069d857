import { groupBy } from '../../src/model/collections.js';
import { type SpecFile, specFiles } from '../../src/model/requirements.js';
import { defineRule, type Problem } from '../../src/model/rule.js';
import { requirementsInForce } from './in-force.js';

const messages = {
  noStatement: {
    en: ['requirement "{id}" has no text', 'state it between its heading and its first scenario: "The system SHALL …"'],
    zh: ['需求「{id}」没有正文', '请在标题和第一个场景之间写明需求：「系统必须……」'],
  },
  noPurpose: {
    en: ['the Purpose section is empty', 'say what this capability is for'],
    zh: ['Purpose 章节是空的', '请写明这项能力的用途'],
  },
  orphanScenario: {
    en: ['this scenario belongs to no requirement', 'put "### Requirement: …" and its text above it'],
    zh: ['这个场景不属于任何需求', '请在它上方加上 "### Requirement: …" 及其正文'],
  },
  outside: {
    en: [
      'requirement "{id}" is outside the Requirements section, so OpenSpec does not see it',
      'move it under "## Requirements"',
    ],
    zh: ['需求「{id}」不在 Requirements 章节内，OpenSpec 读不到它', '请把它移到 "## Requirements" 之下'],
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

type Fault = Problem<keyof typeof messages>;

const LIKEWISE = { en: 'this one too', zh: '此处同样' };

/** A file is written in one style throughout, so its loose lines are one finding. */
function* looseForms({ looseLines, isDelta }: SpecFile): Iterable<Fault> {
  const first = looseLines.find(({ isRefused }) => isRefused) ?? looseLines[0];
  if (!first) return;
  const fix = looseLines
    .filter((line) => line.isRespelling)
    .map(({ span, usual }) => ({ ...span, replacement: usual }));
  yield {
    message: first.isRefused ? 'refusedForm' : isDelta ? 'ignoredForm' : 'unnamedForm',
    span: first.span,
    data: { usual: first.usual },
    related: looseLines.filter((line) => line !== first).map(({ span }) => ({ span, label: LIKEWISE })),
    fix: fix.length > 0 ? fix : undefined,
  };
}

function* outsideSection({ requirements }: SpecFile): Iterable<Fault> {
  const strays = requirements.filter(({ strayUnder }) => strayUnder);
  for (const [first, ...others] of groupBy(strays, ({ strayUnder }) => strayUnder?.start).values()) {
    const related = others.map(({ title }) => ({ span: title, label: LIKEWISE }));
    if (first) yield { message: 'outside', span: first.title, id: first.title.text, related };
  }
}

export default defineRule({
  name: 'spec/structure',
  summary: { en: 'A spec is not laid out as OpenSpec reads it', zh: '规格的结构不符合 OpenSpec 的读法' },
  severity: 'error',
  needs: specFiles,
  messages,
  *check(graph) {
    for (const file of graph.workspace.facts.get(specFiles) ?? []) {
      yield* looseForms(file);
      if (!file.isDelta) yield* outsideSection(file);
      if (file.orphanScenario) yield { message: 'orphanScenario', span: file.orphanScenario };
      if (file.purpose?.isEmpty) yield { message: 'noPurpose', span: file.purpose.span };
    }
    for (const { title, statement, unlabelled } of requirementsInForce(graph))
      if (!statement && !unlabelled) yield { message: 'noStatement', span: title, id: title.text };
  },
});
