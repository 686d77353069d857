import { isUnmarked, markOf } from '../../src/dialects/handoffs/facts.js';
import { isNone, isPlaceholder } from '../../src/lexicon/placeholders.js';
import type { Handoff, HandoffContext, HandoffPart, HandoffRow, PartSpec } from '../../src/model/handoff.js';
import { defineRule, type Problem } from '../../src/model/rule.js';
import { contextOf, type Form, formsOf, isRequired, saysPass, stateOf } from './forms.js';

const messages = {
  noHeading: {
    en: [
      'no {title} heading was found',
      'start the handoff with its heading and subject, as in "## {example} — …"{lacking}',
    ],
    zh: ['没有找到 {title} 标题', '交接应以标题和主题开头，例如 "## {example} — …"{lacking}'],
  },
  noBody: { en: ['{name} has none of its fields', 'add {parts}'], zh: ['{name} 没有任何字段', '请补上 {parts}'] },
  subject: {
    en: ['the heading of {name} lacks {expected}', 'write it after the title'],
    zh: ['{name} 的标题缺少 {expected}', '请写在标题之后'],
  },
  absent: { en: ['{name} lacks {part}', 'add {part}'], zh: ['{name} 缺少 {part}', '请补上 {part}'] },
  empty: {
    en: ['{part} is empty in {name}', 'fill it in; "none" does not do here'],
    zh: ['{name} 的 {part} 是空的', '请填写；此处不能写「无」'],
  },
  placeholder: {
    en: ['{part} is still template text in {name}', 'replace it with real content'],
    zh: ['{name} 的 {part} 仍是模板占位符', '请填入实际内容'],
  },
  fewRows: {
    en: ['{part} has {count} of its {min} rows in {name}', 'add a table row or list item for each'],
    zh: ['{name} 的 {part} 需要 {min} 行，现有 {count} 行', '请逐行补全'],
  },
  cell: {
    en: ['a row of {part} has no {column} in {name}', 'give its {column}'],
    zh: ['{name} 的 {part} 中有一行缺少{column}', '请写明{column}'],
  },
  noEntry: {
    en: ['{part} has no entry in {name}', 'give each its own heading, as in "{entry}"'],
    zh: ['{name} 的 {part} 没有条目', '每一条都应有自己的标题，例如 "{entry}"'],
  },
  noRowFor: {
    en: ['{part} has no row for {ids} in {name}', 'report on every one that the task lists'],
    zh: ['{name} 的 {part} 缺少 {ids}', '任务列出的每一项都应自检'],
  },
  noPlace: {
    en: ['a passed row of {part} gives no file:line in {name}', 'say where it is met, as in src/loan.ts:42'],
    zh: ['{name} 的 {part} 中通过的行没有给出 文件:行号', '写明实现位置，例如 src/loan.ts:42'],
  },
  noSentence: {
    en: ['{name} does not say what was done', 'add one sentence'],
    zh: ['{name} 没有说明做了什么', '请补上一句话'],
  },
} as const;

type HandoffProblem = Omit<Problem<keyof typeof messages>, 'id'>;

const FILE_AND_LINE = /\w`?(?::L?|#L|,? \(?(?:L|lines? )| ?\(?第 ?)\d+/;
const OTHER_COLUMN = /status|result|owner|date|状态|结果|负责|日期/;
const FORM_FIELD = /^\{[^{}]+\}$/;

function* rowForEachFaults(
  part: HandoffPart,
  kind: string,
  { handoff, taskItems }: HandoffContext,
): Iterable<HandoffProblem> {
  if (handoff.template.verdict && !saysPass(handoff)) return;
  const reported = new Set(part.rows.flatMap(({ cites }) => cites));
  const live = taskItems.filter((item) => item.kind === kind && !item.retired);
  const ids = [...new Set(live.map(({ id }) => id))].filter((id) => !reported.has(id));
  if (ids.length > 0) yield { message: 'noRowFor', span: part.label, data: { ids } };
  // Beside rows that name an item, one that names none is a further check, such as "the tests pass".
  const named = part.rows.filter(({ cites }) => cites.length > 0);
  for (const row of named.length > 0 ? named : part.rows)
    if (markOf(row) === 'passed' && !FILE_AND_LINE.test(row.text)) yield { message: 'noPlace', span: row.span };
}

function isUnfilled(row: HandoffRow): boolean {
  const isBlank = ({ header, text }: HandoffRow['cells'][number]): boolean =>
    header ? isPlaceholder(text) : text.includes('{') && stateOf(text) === 'placeholder';
  return isUnmarked(row) || row.cells.some(isBlank);
}

function* partFaults(part: HandoffPart, spec: PartSpec, context: HandoffContext): Iterable<HandoffProblem> {
  const { label: span, body, rows } = part;
  const state = stateOf(body.text);
  const saysNone = isNone(body.text.replace(/^[-*] |[*_()]/g, ''));
  if (saysNone && spec.acceptsNone?.(context)) return;
  if (state !== 'filled' || saysNone) {
    if (!spec.mayBeEmpty?.(context)) yield { message: state === 'placeholder' ? state : 'empty', span };
    return;
  }
  const unfilled = rows.find(isUnfilled);
  if (unfilled && !spec.entries) yield { message: 'placeholder', span: unfilled.span };
  if (rows.length < (spec.minRows ?? 0))
    yield { message: 'fewRows', span, data: { count: rows.length, min: spec.minRows ?? 0 } };
  if (spec.entries && part.entries.length === 0)
    yield { message: 'noEntry', span, data: { entry: spec.entries.label } };
  if (spec.rowForEach) yield* rowForEachFaults(part, spec.rowForEach, context);
  const { rowsNeed } = spec;
  // A list has no columns in which to look.
  for (const row of rowsNeed ? rows.filter(({ cells }) => cells.length > 1) : []) {
    // Under a header of the writer's own, it is told by its place in the template.
    const cell =
      row.cells.find(({ header }) => rowsNeed?.header.test(header)) ??
      row.cells.find(({ header }, column) => column >= (rowsNeed?.column ?? 0) && !OTHER_COLUMN.test(header));
    if (!cell?.text || isNone(cell.text))
      yield { message: 'cell', span: row.span, data: { column: rowsNeed?.label ?? '' } };
    // An absent column is one fault, however many rows there are.
    if (!cell) return;
  }
}

function* formFaults({ context, form, specs }: Form): Iterable<HandoffProblem> {
  const required = specs.filter((spec) => isRequired(spec, context));
  if (form.parts.size === 0) {
    yield { message: 'noBody', span: form.heading, data: { parts: required.map(({ label }) => label) } };
    return;
  }
  for (const spec of required) {
    const part = form.parts.get(spec.key);
    if (part?.presumed) continue;
    const faults: Iterable<HandoffProblem> = part
      ? partFaults(part, spec, context)
      : [{ message: 'absent', span: form.heading }];
    const { en, zh } = spec.label;
    const label = { en: en === zh ? en : `${en} (${zh})`, zh };
    for (const fault of faults) yield { ...fault, identity: spec.key, data: { part: label, ...fault.data } };
  }
  const { handoff } = context;
  if (form !== handoff) return;
  const { subject, needsSentence } = handoff.template;
  if (subject && !subject.pattern.test(handoff.subject))
    yield { message: 'subject', span: form.heading, data: { expected: subject.expected } };
  else if (!handoff.template.subjectPart && FORM_FIELD.test(handoff.subject))
    yield { message: 'placeholder', span: form.heading, data: { part: { en: 'the subject', zh: '主题' } } };
  if (needsSentence?.(context) && !handoff.hasProse) yield { message: 'noSentence', span: form.heading };
}

function noHeading(handoff: Handoff, context: HandoffContext): HandoffProblem {
  const { title, parts } = handoff.template;
  const absent = parts.filter((spec) => isRequired(spec, context) && !handoff.parts.has(spec.key));
  const lacking = {
    en: `; it also lacks ${absent.map(({ label }) => label.en).join(', ')}`,
    zh: `；另外缺少 ${absent.map(({ label }) => label.zh).join('、')}`,
  };
  return {
    message: 'noHeading',
    span: handoff.heading,
    data: { title, example: title.split(' / ')[0] ?? '', lacking: absent.length > 0 ? lacking : '' },
  };
}

export default defineRule({
  name: 'handoff/incomplete',
  summary: { en: 'A handoff lacks a required field or section', zh: '交接缺少必填的字段或章节' },
  severity: 'error',
  messages,
  *check(graph) {
    for (const handoff of graph.workspace.handoffs)
      if (handoff.headless) yield noHeading(handoff, contextOf(handoff, graph));
    for (const form of formsOf(graph)) {
      const { name, context } = form;
      for (const fault of formFaults(form)) {
        yield {
          ...fault,
          id: context.handoff.task?.id,
          identity: `${name} ${fault.identity ?? ''}`,
          data: { name, ...fault.data },
        };
      }
    }
  },
});
