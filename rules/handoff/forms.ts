// What the handoff rules share.

import { chosenValue } from '../../src/dialects/handoffs/facts.js';
import { PLACEHOLDER } from '../../src/lexicon/placeholders.js';
import type { Graph } from '../../src/model/graph.js';
import type { Handoff, HandoffContext, HandoffForm, HandoffPart, PartSpec } from '../../src/model/handoff.js';
import { withStandIns } from './stand-ins.js';

/** A handoff, or one of its entries, with the parts that it should have. */
export interface Form {
  context: HandoffContext;
  form: HandoffForm;
  specs: readonly PartSpec[];
  /** How messages name it. */
  name: string;
}

export function nameOf({ template, task, subject }: Handoff): string {
  const about = task?.id ?? subject.slice(0, 40);
  return about ? `${template.title} (${about})` : template.title;
}

/** Every handoff that has its heading, and every entry of one. */
export function formsOf(graph: Graph): Form[] {
  return graph.workspace.handoffs
    .filter(({ headless }) => !headless)
    .flatMap((written) => {
      const context = contextOf(written, graph);
      const { handoff } = context;
      const entries = handoff.template.parts.flatMap(({ key, entries: spec }) =>
        (handoff.parts.get(key)?.entries ?? []).map((form) => {
          const heading = form.heading.text.replaceAll('*', '');
          // In `Issue 1: …` the label tells the entries apart; in `Task: login`, what follows it does.
          const [title = ''] = spec?.anywhere ? heading.replace(':', '').split('\n') : heading.split(':');
          const specs = spec?.parts ?? [];
          return {
            context,
            form: withStandIns(form, specs, (each) => isRequired(each, context)),
            specs,
            name: `${nameOf(handoff)}, ${title.slice(0, 40)}`,
          };
        }),
      );
      return [{ context, form: handoff, specs: handoff.template.parts, name: nameOf(handoff) }, ...entries];
    });
}

export function contextOf(handoff: Handoff, graph: Graph): HandoffContext {
  const task = handoff.task && graph.find(handoff.task.kind, handoff.task.key);
  const taskLinks = task ? graph.linksFrom(task).filter(({ strength }) => strength === 'declared') : [];
  const taskItems = taskLinks.flatMap((link) => graph.target(link) ?? []);
  const context = { handoff, task, taskLinks, taskItems, gated: graph.gated };
  return { ...context, handoff: withStandIns(handoff, handoff.template.parts, (spec) => isRequired(spec, context)) };
}

export function isRequired({ required }: PartSpec, context: HandoffContext): boolean {
  return required === undefined || (required !== false && required(context));
}

const PLACEHOLDERS = new RegExp(PLACEHOLDER, 'g');
const CODE = /`[!-_a-~ ]+`/;
const BOLD_LABEL = /\*\*[^*\n]{1,40}(?:\*\*:|:\*\*)/g;

/** Whether a text says anything, once labels and template text are taken away. Code is literal. */
export function stateOf(text: string): 'empty' | 'placeholder' | 'filled' {
  if (CODE.test(text)) return 'filled';
  const unlabelled = text.replace(BOLD_LABEL, '');
  const remaining = unlabelled.replace(PLACEHOLDERS, '');
  if (remaining !== unlabelled) return /\p{L}/u.test(remaining) ? 'filled' : 'placeholder';
  return /[\p{L}\p{N}\p{So}]|[[{]/u.test(remaining.replace(/^\s*(?:\d+[.)]|[-*] \[ \])\s*$/gm, ''))
    ? 'filled'
    : 'empty';
}

export function filledPart(form: HandoffForm, key: string): HandoffPart | undefined {
  const part = form.parts.get(key);
  return part && !part.presumed && stateOf(part.body.text) === 'filled' ? part : undefined;
}

/** False where the template has no verdict. */
export function saysPass(handoff: Handoff): boolean {
  const { verdict, parts } = handoff.template;
  const values = parts.find(({ key }) => key === verdict?.part)?.values ?? [];
  return verdict !== undefined && chosenValue(handoff, verdict.part, values) === verdict.pass;
}
