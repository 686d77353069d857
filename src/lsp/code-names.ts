// The items that a test or a source file names, read as the evidence reads them.
import { itemsToProve, TESTED_ROLES } from '../graph/proof.js';
import { cached } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import type { Range } from '../model/span.js';
import { codeLines } from '../source/evidence/code-lines.js';
import { ItemNames, type WrittenName } from '../source/evidence/item-names.js';
import { Owners } from '../source/evidence/owners.js';
import { readTestCode } from '../source/evidence/test-code.js';
import { type WrittenTest, withSuites } from '../source/evidence/written-test.js';
import type { Loaded } from './folders.js';

/** A name within one line, and its item in each workspace that it may mean. */
export interface CodeName extends Range {
  items: ReadonlyMap<Graph, Item>;
}

const readers = new WeakMap<Loaded, { names: ItemNames; owners: Owners }>();

/** What a test or a comment can prove, and any other item with an ID such as T014. */
function nameable(graph: Graph): Item[] {
  const numbered = graph.items.filter(({ id, retired }) => !retired && /^\p{L}\S*\d$/u.test(id));
  return [...new Set([...itemsToProve(graph, [...TESTED_ROLES, 'contract', 'decision']), ...numbered])];
}

/** A test whose whole name is an item's title names it. */
function titleIn(written: string, test: WrittenTest | undefined, names: ItemNames): WrittenName[] {
  const start = test ? written.indexOf(test.name) : -1;
  if (!test || start < 0) return [];
  const keys = names.keysOfName(test.name).slice(names.keysIn(test.name, true).length);
  return [{ keys, start, end: start + test.name.length }];
}

/** `line` starts at 1, and `column` at 0. */
export function codeNameAt(
  loaded: Loaded,
  path: string,
  text: string,
  line: number,
  column: number,
): CodeName | undefined {
  const { names, owners } = cached(readers, loaded, () => ({
    names: new ItemNames(loaded.graphs, nameable),
    owners: new Owners(loaded.graphs, loaded.project.root),
  }));
  const lines = [...codeLines(path, text)];
  const { written = '', comment = '' } = lines[line - 1] ?? {};
  const { tests, comments } = readTestCode(path, text, names);
  const around = tests.findLast((test) => test.name !== '' && test.line <= line && line <= test.endLine);
  const header = around?.line === line ? around : undefined;
  const found = [...names.namesIn(written, header !== undefined), ...titleIn(written, header, names)].find(
    ({ keys: [key = ''], start, end }) => start <= column && column <= end && names.find(key).size > 0,
  );
  if (!found) return undefined;
  // A comment belongs to the test right below it.
  const below = tests.find(
    (test) => test.line > line && lines.slice(line - 1, test.line - 1).every(({ code }) => !code),
  );
  const clues = [comment, ...withSuites(below ?? around).map((test) => test.text)].join('\n');
  const items = owners.choose(names.find(found.keys[0] as string), { text: clues, file: { path, comments } });
  return { start: found.start, end: found.end, items };
}
