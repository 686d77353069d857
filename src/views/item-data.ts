// An item as `context`, `next` and `trace` give it to programs.

import { roleOf } from '../graph/chain.js';
import { placeOf } from '../graph/places.js';
import { isFinished } from '../graph/progress.js';
import type { Graph } from '../model/graph.js';
import type { SourcePlace } from '../model/graph-data.js';
import type { Item } from '../model/item.js';
import type { Language } from '../model/language.js';
import { relativePath } from '../model/paths.js';
import type { Span } from '../model/span.js';
import type { CodePlace, TestSighting } from '../source/evidence/facts.js';
import { WORDS } from './words.js';

export interface ItemData extends SourcePlace {
  id: string;
  kind: string;
  title: string;
  /** For every task, and for another item that says. */
  done?: boolean;
  /** A task's own word for how it stands. */
  status?: string;
  optional?: true;
  retired?: true;
}

export interface TestData extends SourcePlace {
  name: string;
  status: TestSighting['status'];
}

export function lineOf(graph: Graph, span: Span, cwd: string): SourcePlace {
  const { file, line } = placeOf(graph, span, cwd);
  return { file, line };
}

export function itemData(graph: Graph, item: Item, cwd: string): ItemData {
  const { id, kind, title, fields } = item;
  const isTask = roleOf(graph, item) === 'task';
  return {
    id,
    kind,
    title,
    ...lineOf(graph, item.span, cwd),
    ...(isTask
      ? { done: isFinished(graph, item), status: fields.get('status')?.text || undefined }
      : { done: item.done }),
    ...(item.optional && { optional: true }),
    ...(item.retired && { retired: true }),
  };
}

export function codeData({ file, line }: CodePlace, cwd: string): SourcePlace {
  return { file: relativePath(cwd, file), line: line ?? null };
}

export function testData(test: TestSighting, cwd: string): TestData {
  return { name: test.name, status: test.status, ...codeData(test, cwd) };
}

export function placeText({ file, line }: SourcePlace): string {
  return line === null ? file : `${file}:${line}`;
}

/** Such as `open` and `optional`; none for a live item that is no task. */
export function stateWords({ done, status, optional, retired }: ItemData, lang: Language): string[] {
  if (retired) return [WORDS.retired[lang]];
  const state = done === undefined ? [] : [status ?? (done ? WORDS.done : WORDS.open)[lang]];
  return optional ? [...state, WORDS.optional[lang]] : state;
}
