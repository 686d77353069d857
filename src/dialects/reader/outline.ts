// Task lists numbered as an outline: `- [ ] 4.` and `- [ ] 4.1`.
import { TASK } from '../../lexicon/labels.js';
import { withoutPadding } from '../../lexicon/numbers.js';
import { anyOf } from '../../lexicon/words.js';
import { fieldAt } from '../../markdown/fields.js';
import { groupBy } from '../../model/collections.js';
import { type Range, trimRange } from '../../model/span.js';
import { titleIn } from './describe.js';
import type { Candidate, Finder } from './format.js';
import { numberedId } from './id-scanner.js';
import { ORNAMENT, openingAt } from './opening.js';
import type { Page } from './page.js';
import { type Passage, sectionsOf } from './passages.js';
import { OUTLINE_NUMBER } from './titles.js';
import { candidateAt } from './written.js';

const NOT_A_NUMBER = String.raw`(?![a-z\d%]|\.\d|[-/]\d|\.?[a-z]\.)`;
const NUMBERED = new RegExp(
  String.raw`^(${ORNAMENT}(${anyOf(TASK)} ?)?)(${OUTLINE_NUMBER})${NOT_A_NUMBER}([*_\]]{0,2}\\?[.:、)]| \[[ xX]\])?`,
  'iu',
);
/** A series of its own, as in "Task V.1" for validation. */
const LETTERED = new RegExp(
  String.raw`^(${ORNAMENT}(${anyOf(TASK)} ))([A-Z]\d?\.\d{1,3}(?:\.\d{1,3})?)(?=[*]{0,2}:)`,
  'iu',
);
const OPTIONAL = /^\\?\*(?!\*[^*\s])(?=[\s\d])/;
const CODED_HEADING = /^[A-Z]{1,4}-?\d{1,4}[:.] /;
const ONLY_DONE = /^[: -]{0,3}(?:done|completed?|finished|已?完成|完了)[ !✅]{0,3}(?:\([^()]{0,40}\))?$/i;
const TITLE_AS_ID = 60;

interface TaskNumber extends Range {
  number: string;
  /** It follows the word "Task". */
  worded: boolean;
}

function numberOf(page: Page, passage: Passage): TaskNumber | undefined {
  const { item, content, box, outer } = passage;
  const words = page.firstWords(passage);
  const [, before = '', word, number, mark] = NUMBERED.exec(words) ?? (passage.heading && LETTERED.exec(words)) ?? [];
  // "- [ ] 3 retries" counts something.
  if (number && (word || mark || number.includes('.'))) {
    const start = content.start + before.length;
    return { number, worded: word !== undefined, start, end: start + number.length };
  }
  const ordinal = item && box !== undefined && !outer && /^\d+/.exec(item.marker)?.[0];
  return ordinal ? { number: ordinal, worded: false, start: item.start, end: item.start + ordinal.length } : undefined;
}

const depthOf = (number: string): number => number.split('.').length;

class TaskOutline {
  readonly tasks = new Map<Passage | undefined, Candidate>();
  private readonly keys = new Set<string>();
  /** The latest task of each depth under the current heading. */
  private open: Candidate[] = [];
  private section?: Passage;
  /** Counts the times that numbering has started again under a new heading. */
  private round = 0;

  constructor(
    private readonly page: Page,
    private readonly kind: string,
  ) {}

  add(passage: Passage, numbered: TaskNumber): void {
    const { number } = numbered;
    const depth = depthOf(number);
    const holder = this.holderOf(passage);
    // Steps inside a task are often numbered on their own.
    if (holder && depth === 1 && passage.outer) return;
    const opensSection = passage.section !== this.section;
    if (opensSection) this.open = [];
    this.section = passage.section;
    const keyOf = (): string => (this.round > 0 ? `${this.round}:` : '') + withoutPadding(number).toLowerCase();
    if (opensSection && !holder && /^[01](?:\.1)*$/.test(number) && this.keys.has(keyOf())) this.round++;

    while (this.open.length > 0 && depthOf(this.open.at(-1)?.id.id ?? '') >= depth) this.open.pop();
    const nestedIn = holder && depthOf(holder.id.id) < depth ? holder : undefined;
    const parent = (passage.outer && nestedIn) || this.open.at(-1) || nestedIn;
    this.open.push(this.keep(passage, numberedId(this.kind, number, keyOf()), numbered, parent));
  }

  /** A checkbox with no number is known by its title. */
  addUnnumbered(passage: Passage): void {
    const id = [...titleIn(this.page.document, passage.content)].slice(0, TITLE_AS_ID).join('');
    if (id === '') return;
    const key = this.keys.has(id) ? `${id} ${this.tasks.size}` : id;
    const { start } = passage.content;
    this.keep(passage, { kind: this.kind, id, key }, { start, end: start }).span = passage.content;
  }

  /** The task that a passage is nested in, or stands under. */
  holderOf(passage: Passage): Candidate | undefined {
    for (let outer = passage.outer; outer; outer = outer.outer) if (this.tasks.has(outer)) return this.tasks.get(outer);
    return this.tasks.get(sectionsOf(passage).find((section) => this.tasks.has(section)));
  }

  private keep(passage: Passage, id: Candidate['id'], span: Range, parent?: Candidate): Candidate {
    const { document } = this.page;
    const task = candidateAt(passage, id, openingAt(document.visible, passage.content, span), 0);
    const star = OPTIONAL.exec(this.page.firstWords(passage))?.[0];
    const { start } = passage.content;
    const optional = star ? fieldAt(document, { start, end: start + star.length }) : parent?.fields?.get('optional');
    if (optional) Object.assign(task, { optional: true, fields: new Map([['optional', optional]]) });
    task.parent = parent ?? null;
    this.keys.add(id.key);
    this.tasks.set(passage, task);
    return task;
  }
}

/** The outermost checkboxes or, in a plan that has none, its numbered chapters or steps. */
function unnumberedTasks(page: Page): Passage[] {
  const forms = [
    ({ box, outer }: Passage): boolean => box !== undefined && outer?.box === undefined,
    (passage: Passage): boolean =>
      passage.form === 'heading' &&
      (numberOf(page, passage) !== undefined || CODED_HEADING.test(page.firstWords(passage))),
    ({ item, outer }: Passage): boolean => !outer && /^\d/.test(item?.marker ?? ''),
  ];
  return forms.map((isTask) => page.passages.filter(isTask)).find((found) => found.length > 0) ?? [];
}

function readOutline(page: Page, kind: string): Candidate[] {
  const outline = new TaskOutline(page, kind);
  const hasBoxes = page.passages.some(({ box }) => box !== undefined);
  const numbers = new Map<Passage | undefined, TaskNumber>();
  const headed = new Set<string>();
  const withSubtasks = new Set<Passage | undefined>();
  for (const passage of page.passages) {
    const { form, box, section } = passage;
    const numbered =
      (box !== undefined || form === 'heading' || (form === 'item' && !hasBoxes)) && numberOf(page, passage);
    if (!numbered) continue;
    // "Task 1.1 → 1.2" in a plain list speaks of a task that has a heading.
    if (form === 'heading' && numbered.worded) headed.add(numbered.number);
    else if (box === undefined && numbered.worded && headed.has(numbered.number)) continue;
    numbers.set(passage, numbered);
    const above = numbers.get(section)?.number;
    if (form !== 'heading' && above?.includes('.') && numbered.number.startsWith(`${above}.`))
      withSubtasks.add(section);
  }
  const uses = groupBy(numbers.values(), ({ number }) => number);
  // A log's heading, such as "Task 8 done (3 October)", is about a task that stands elsewhere.
  for (const [passage, { number, end }] of numbers)
    if (
      passage?.heading &&
      (uses.get(number)?.length ?? 0) > 1 &&
      ONLY_DONE.test(page.document.visible.slice(end, passage.content.end))
    )
      numbers.delete(passage);
  const taken = new Set<Passage>();
  for (const [passage, numbered] of numbers) {
    // A bare number on a heading is a chapter's, unless it is the 4.2 that task 4.2.1 stands under.
    if (!passage || (passage.heading && !numbered.worded && passage.box === undefined && !withSubtasks.has(passage)))
      continue;
    outline.add(passage, numbered);
    for (let each: Passage | undefined = passage; each; each = each.outer) taken.add(each);
  }
  const isLoose = (passage: Passage): boolean =>
    passage.box !== undefined && !passage.outer && !taken.has(passage) && !outline.holderOf(passage);
  for (const passage of outline.tasks.size > 0 ? page.passages.filter(isLoose) : unnumberedTasks(page))
    outline.addUnnumbered(passage);
  const tasks = [...outline.tasks.values()].sort((a, b) => a.block.start - b.block.start);
  // A subtask's words, and its box, are not its parent's.
  for (const [index, task] of tasks.entries()) {
    const end = Math.min(task.block.end, tasks[index + 1]?.block.start ?? task.block.end);
    task.text = trimRange(page.document.text, task.rest.start, Math.max(task.rest.start, end));
  }
  return tasks;
}

/** Used only where no other finder has given the kind an item. One that has no number is known by its title. */
export function outlineTasks(kind: string): Finder {
  return (page, defined) => (defined.some(({ id }) => id.kind === kind) ? [] : readOutline(page, kind));
}
