// Task lists numbered as an outline: `- [ ] 4.` and `- [ ] 4.1`.
import { fieldAt } from '../../markdown/fields.js';
import { cached, groupBy } from '../../model/collections.js';
import type { Document } from '../../model/document.js';
import type { Field, Item } from '../../model/item.js';
import { type Range, trimRange } from '../../model/span.js';
import { type Entry, openingOf, sectionsOf } from './entries.js';
import { describe, ORNAMENT, sequenceOf, withoutPadding } from './entry-item.js';

const WORD = '(?:task|任务|任務|タスク) ?';
const NUMBER = String.raw`\d{1,6}(?:\.\d{1,6}){0,5}[a-z]?`;
const NUMBERED = new RegExp(
  String.raw`^(${ORNAMENT}(${WORD})?)(${NUMBER})(?![a-z\d%]|\.\d|[-/]\d|\.?[a-z]\.)([*_\]]{0,2}\\?[.:、)])?`,
  'iu',
);
const OPTIONAL = /^\\?\*(?!\*[^*\s])(?=[\s\d])/;
const CODED_HEADING = /^[A-Z]{1,4}-?\d{1,4}[:.] /;
const TITLE_AS_ID = 60;

interface Numbered extends Range {
  number: string;
  worded: boolean;
}

export function isTicked(box: string | undefined): boolean {
  return box !== undefined && /[x✓√✅]/iu.test(box);
}

function numberOf(document: Document, entry: Entry): Numbered | undefined {
  const { item, content } = entry;
  const [, before = '', word, number, mark] = NUMBERED.exec(openingOf(document, entry)) ?? [];
  // "- [ ] 3 retries" counts something.
  if (number && (word || mark || number.includes('.'))) {
    const start = content.start + before.length;
    return { number, worded: word !== undefined, start, end: start + number.length };
  }
  const ordinal = item?.box !== undefined && !entry.outer && /^\d+/.exec(item.marker)?.[0];
  return ordinal ? { number: ordinal, worded: false, start: item.start, end: item.start + ordinal.length } : undefined;
}

const depthOf = (number: string): number => number.split('.').length;

class TaskReader {
  readonly tasks: Item[] = [];
  private readonly byEntry = new Map<Entry | undefined, Item>();
  private readonly firsts = new Map<string, { task: Item; entry: Entry }>();
  private readonly boxless = new Set<Item>();
  /** The latest task of each depth under the current heading. */
  private open: Item[] = [];
  private section?: Entry;
  /** Counts the times that numbering has started again under a new heading. */
  private round = 0;

  constructor(
    private readonly document: Document,
    private readonly kind: string,
  ) {}

  add(entry: Entry, numbered: Numbered): void {
    const { number } = numbered;
    const depth = depthOf(number);
    const holder = this.holderOf(entry);
    // Steps inside a task are often numbered on their own.
    if (holder && depth === 1 && entry.outer) return;
    const opensSection = entry.section !== this.section;
    if (opensSection) this.open = [];
    this.section = entry.section;
    const keyOf = (): string => (this.round > 0 ? `${this.round}:` : '') + withoutPadding(number).toLowerCase();
    if (opensSection && !holder && /^[01](?:\.1)*$/.test(number) && this.firsts.has(keyOf())) this.round++;

    const key = keyOf();
    const task: Item = { kind: this.kind, id: number, key, ...describe(this.document, entry, numbered) };
    const first = cached(this.firsts, key, () => ({ task, entry }));
    const restates =
      first.entry.form !== entry.form || (first.entry.section !== entry.section && isAlike(first.task, task));
    if (first.task !== task && restates) {
      this.byEntry.set(entry, first.task);
      return;
    }
    while (depthOf(this.open.at(-1)?.id ?? '') >= depth && this.open.length > 0) this.open.pop();
    const nestedIn = holder && depthOf(holder.id) < depth ? holder : undefined;
    task.parent = (entry.outer && nestedIn) || this.open.at(-1) || nestedIn;
    task.sequence = sequenceOf(key);
    this.open.push(task);
    this.keep(entry, task);
  }

  /** A checkbox with no number is known by its title. */
  addUnnumbered(entry: Entry): void {
    const { start } = entry.content;
    const described = describe(this.document, entry, { start, end: start });
    const id = [...described.title].slice(0, TITLE_AS_ID).join('');
    if (id === '') return;
    const key = this.firsts.has(id) ? `${id} ${this.tasks.length}` : id;
    const task = { ...described, kind: this.kind, id, key, span: { ...described.span, end: entry.content.end } };
    this.firsts.set(key, { task, entry });
    this.keep(entry, task);
  }

  /** The task that an entry is nested in, or stands under. */
  holderOf(entry: Entry): Item | undefined {
    for (let outer = entry.outer; outer; outer = outer.outer)
      if (this.byEntry.has(outer)) return this.byEntry.get(outer);
    return this.byEntry.get(sectionsOf(entry).find((section) => this.byEntry.has(section)));
  }

  private keep(entry: Entry, task: Item): void {
    const fields = task.fields as Map<string, Field>;
    const star = OPTIONAL.exec(openingOf(this.document, entry))?.[0];
    const { start } = entry.content;
    const optional = star
      ? fieldAt(this.document, { start, end: start + star.length })
      : task.parent?.fields.get('optional');
    if (optional) fields.set('optional', optional);
    const box = entry.item?.box;
    if (box === undefined) this.boxless.add(task);
    task.done = isTicked(box ?? /[✓✅]/u.exec(task.title)?.[0]) || optional !== undefined;
    this.byEntry.set(entry, task);
    this.tasks.push(task);
  }

  finish(entries: readonly Entry[]): Item[] {
    const boxes = groupBy(
      entries.filter(({ item }) => item?.box !== undefined),
      (entry) => this.byEntry.get(sectionsOf(entry).find((section) => this.byEntry.has(section))),
    );
    this.tasks.sort((a, b) => a.block.start - b.block.start);
    for (const [index, task] of this.tasks.entries()) {
      // A heading has no box of its own, so those under it speak for it.
      if (this.boxless.has(task)) task.done ||= boxes.get(task)?.every(({ item }) => isTicked(item?.box)) ?? false;
      // A subtask's words, and its box, are not its parent's.
      const text = task.fields.get('text') as Field;
      const end = Math.min(text.end, this.tasks[index + 1]?.block.start ?? text.end);
      (task.fields as Map<string, Field>).set(
        'text',
        fieldAt(this.document, trimRange(this.document.text, text.start, end)),
      );
    }
    return this.tasks;
  }
}

/** One title begins the other, as when a summary repeats a task. */
export function isAlike(a: Item, b: Item): boolean {
  const [first = '', second = ''] = [a, b].map(({ title }) =>
    title.replace(/\[\w+\]|[^\p{L}\p{N}]/gu, '').toLowerCase(),
  );
  return first.startsWith(second) || second.startsWith(first);
}

/** The outermost checkboxes or, in a plan that has none, its numbered chapters or steps. */
function unnumberedTasks(document: Document, entries: readonly Entry[]): Entry[] {
  const forms = [
    ({ item, outer }: Entry): boolean => item?.box !== undefined && outer?.item?.box === undefined,
    (entry: Entry): boolean =>
      entry.heading !== undefined &&
      (numberOf(document, entry) !== undefined || CODED_HEADING.test(openingOf(document, entry))),
    ({ item, outer }: Entry): boolean => !outer && /^\d/.test(item?.marker ?? ''),
  ];
  return forms.map((isTask) => entries.filter(isTask)).find((found) => found.length > 0) ?? [];
}

/** The tasks of a document, in reading order. One that has no number is known by its title. */
export function readNumberedTasks(document: Document, entries: readonly Entry[], kind: string): Item[] {
  const reader = new TaskReader(document, kind);
  const hasBoxes = entries.some(({ item }) => item?.box !== undefined);
  const numbers = new Map(
    entries.flatMap((entry) => {
      const mayBeTask = entry.item ? entry.item.box !== undefined || !hasBoxes : entry.heading !== undefined;
      const numbered = mayBeTask ? numberOf(document, entry) : undefined;
      return numbered ? [[entry, numbered] as const] : [];
    }),
  );
  const withSubtasks = new Set<Entry>();
  for (const [{ item, section }, { number }] of numbers) {
    const above = item && section && numbers.get(section)?.number;
    if (section && above?.includes('.') && number.startsWith(`${above}.`)) withSubtasks.add(section);
  }
  const taken = new Set<Entry>();
  for (const [entry, numbered] of numbers) {
    // A bare number on a heading is a chapter's, unless it is the 4.2 that task 4.2.1 stands under.
    if (!entry.item && !numbered.worded && !withSubtasks.has(entry)) continue;
    reader.add(entry, numbered);
    for (let each: Entry | undefined = entry; each; each = each.outer) taken.add(each);
  }
  const isLoose = (entry: Entry): boolean =>
    entry.item?.box !== undefined && !entry.outer && !taken.has(entry) && !reader.holderOf(entry);
  for (const entry of reader.tasks.length > 0 ? entries.filter(isLoose) : unnumberedTasks(document, entries))
    reader.addUnnumbered(entry);
  return reader.finish(entries);
}
