// The files that finished tasks name.

import { isTicked } from '../lexicon/states.js';
import { cached, countWhile } from '../model/collections.js';
import { type Document, isDocument } from '../model/document.js';
import type { Graph } from '../model/graph.js';
import type { Field, Item } from '../model/item.js';
import type { Range } from '../model/span.js';
import { taskDetails } from '../roles/task.js';
import type { NamedFile } from './named-file.js';
import { isElsewhere } from './repositories.js';
import { isEdit, isRemarkedAway, isWaived, isWaivedHeading, madeIn, mayNotBeThere } from './wording.js';
import { pathOf, pathsIn, type WrittenPath } from './written-paths.js';

/** A bullet, a paragraph, a heading or a row, with the lines that it wraps onto. */
interface TaskStatement {
  start: number;
  text: string;
  /** The statements that it stands under, the task's own first. */
  outer: readonly TaskStatement[];
  indent: number;
}

const STATEMENT = /[^\n]*\S[^\n]*(?:\n(?![ \t>]*(?:[-*+] |\d{1,9}[.)] |[#|]|\*\*|\n|$))[^\n]*)*|[^\n]+/g;
const BOX = /^[\s>]*(?:[-*+]|\d{1,9}[.)]) +\[(.)\]/u;

/** A task's block, less those of its subtasks, which speak for themselves. */
function ownRanges(graph: Graph, task: Item): Range[] {
  const { file, start, end } = task.block;
  const parts = graph
    .children(task)
    .filter(({ kind, block }) => graph.kind(kind)?.role === 'task' && block.file === file)
    .map(({ block }) => block)
    .filter((block) => block.start > start && block.start < end)
    .sort((a, b) => a.start - b.start);
  return [{ end: start }, ...parts].map((last, index) => ({ start: last.end, end: parts[index]?.start ?? end }));
}

function statementsOf(document: Document, ranges: readonly Range[]): TaskStatement[] {
  const statements: TaskStatement[] = [];
  for (const range of ranges) {
    for (const { 0: text, index } of document.visible.slice(range.start, range.end).matchAll(STATEMENT)) {
      if (text.trim() === '') continue;
      const last = statements.at(-1);
      const indent = last ? text.length - text.trimStart().length : -1;
      const outer = last ? [...last.outer, last].filter((each) => each.indent < indent) : [];
      statements.push({ start: range.start + index, text, outer, indent });
    }
  }
  return statements;
}

function isOpenOrWaived({ text }: TaskStatement): boolean {
  const mark = BOX.exec(text)?.[1];
  return (mark !== undefined && !isTicked(mark)) || isWaived(text);
}

/** The headings that an offset stands under, but for the document's title. */
function headingsAbove({ headings, visible }: Document, offset: number): string[] {
  const titles: string[] = [];
  let depth = 7;
  for (let index = countWhile(headings, ({ start }) => start < offset) - 1; index >= 0 && depth > 2; index--) {
    const heading = headings[index];
    if (!heading || heading.depth >= depth || heading.depth === 1) continue;
    depth = heading.depth;
    titles.push(visible.slice(heading.content.start, heading.content.end));
  }
  return titles;
}

function standsUnderWaiver(task: Item, document: Document): boolean {
  return isWaived(task.parent?.title ?? '') || headingsAbove(document, task.block.start).some(isWaivedHeading);
}

const pathsWithFolderIn = (text: string): WrittenPath[] => pathsIn(text).filter(({ path }) => path.includes('/'));

/** Where the paths start that a statement says were made. */
function madeBy(statement: TaskStatement): Set<number> {
  const { start, text, outer } = statement;
  const above = outer.map((each) => each.text);
  const made = [...outer, statement].some(isOpenOrWaived) ? [] : madeIn(text, pathsWithFolderIn(text), above);
  return new Set(made.map((path) => start + path.start));
}

function inProse(graph: Graph, task: Item, document: Document): NamedFile[] {
  const ranges = ownRanges(graph, task);
  let statements: TaskStatement[] | undefined;
  const made = new Map<TaskStatement, Set<number>>();
  const statementAt = (offset: number): TaskStatement | undefined => {
    statements ??= standsUnderWaiver(task, document) ? [] : statementsOf(document, ranges);
    return statements[countWhile(statements, ({ start }) => start <= offset) - 1];
  };
  const isMade = (offset: number): boolean => {
    const statement = statementAt(offset);
    return statement !== undefined && cached(made, statement, () => madeBy(statement)).has(offset);
  };
  return ranges.flatMap((range) =>
    pathsWithFolderIn(document.visible.slice(range.start, range.end)).map(({ start, end, path }) => ({
      id: task.id,
      claimant: task.id,
      span: { file: document.path, start: range.start + start, end: range.start + end },
      path,
      isListed: false,
      isClaimed: () => isMade(range.start + start),
      isGuess: () =>
        isEdit(document.visible.slice(statementAt(range.start + start)?.start, range.start + start)) ||
        mayNotBeThere(document.visible.slice(range.start + end, range.end)),
    })),
  );
}

/** A field that lists files needs no verb, and its paths need no folder. */
function inList(graph: Graph, task: Item, document: Document | undefined, { text, ...span }: Field): NamedFile[] {
  const path = pathOf(text.replace(/ .*/s, (remark) => (/^ +[(—–-]/.test(remark) ? '' : remark)))?.path;
  const isClaimed = (): boolean => {
    const remark = /^`? ?(\([^()]*\))/.exec(graph.textAt({ ...span, start: span.end, end: span.end + 80 }));
    if (isRemarkedAway(remark?.[1] ?? text.slice(path?.length)) || isWaived(task.title)) return false;
    return !document || !standsUnderWaiver(task, document);
  };
  return path ? [{ id: task.id, claimant: task.id, span, path, isListed: true, isClaimed }] : [];
}

export function filesOfTasks(graph: Graph): NamedFile[] {
  const finished = graph.withRole('task').filter(({ done }) => done);
  return finished.flatMap((task) => {
    const details = graph.workspace.facts.get(taskDetails)?.get(task);
    if (details?.invalidated || isElsewhere(graph, details)) return [];
    const source = graph.files.get(task.block.file);
    const document = source && isDocument(source) ? source : undefined;
    const others = document && !details?.isPrompt ? inProse(graph, task, document) : [];
    if (!details?.files.length) return others;
    // A prompt's list is written before the work, and is not kept up.
    const isGuess = (): boolean => details.isPrompt === true;
    const listed = details.files
      .flatMap((field) => inList(graph, task, document, field))
      .map((file) => ({ ...file, isGuess }));
    const paths = new Set(listed.map(({ path }) => path));
    return [...listed, ...others.filter(({ path }) => !paths.has(path))];
  });
}
