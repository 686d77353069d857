import { STILL_TO_DO, TAG_LABEL } from './comment-words.js';
import type { ItemNames } from './item-names.js';

/** A test, or a group of tests, with the items that its name, tags and comments name. */
export interface WrittenTest {
  file: TestFile;
  line: number;
  endLine: number;
  /** Empty for a banner: a comment that heads the tests below it, or the whole file. */
  name: string;
  /** What a report may call it in place of its name. */
  displayNames: string[];
  /** It runs several times, under names that its code does not give. */
  hasOpenName?: boolean;
  /** Its name and comments. */
  text: string;
  /** How each is named: by a `tag` in code, by a `label` such as `Verifies:`, or `plain`. */
  keys: Map<string, 'tag' | 'label' | 'plain'>;
  /** The keys in its body and its table of cases, which may be about one case only. */
  data: Set<string>;
  skipped: boolean;
  suite?: WrittenTest;
  members: WrittenTest[];
}

export interface TestFile {
  path: string;
  comments: string;
  /** In order, banners included. */
  tests: WrittenTest[];
  /** Names that belong to no one test, as in a helper or a table of cases. */
  loose: WrittenTest[];
  /** Its header and its module's marks. */
  top?: WrittenTest;
}

/** A test's name ends within this many characters of its line's start. */
export const HEADER_LENGTH = 600;

export function writtenTest(file: TestFile, line: number, name: string, suite?: WrittenTest): WrittenTest {
  const skipped = suite?.skipped ?? false;
  const test = { file, line, endLine: line, name, text: name, skipped, suite };
  return { ...test, displayNames: [], keys: new Map(), data: new Set(), members: [] };
}

/** Adds a test to its file and its suite. */
export function enrol(test: WrittenTest, names: ItemNames): WrittenTest {
  for (const key of names.keysOfName(test.name)) test.keys.set(key, 'plain');
  test.file.tests.push(test);
  test.suite?.members.push(test);
  return test;
}

/** Gives a test what a comment or a tag says. */
export function describeTest(test: WrittenTest, written: string, names: ItemNames, isTag = false): void {
  if (written.length < HEADER_LENGTH && test.text.length < 4 * HEADER_LENGTH) test.text += `\n${written}`;
  if (test.name === '' && STILL_TO_DO.test(written)) return;
  const keys = names.keysIn(written);
  const how = isTag ? 'tag' : keys.length > 0 && TAG_LABEL.test(written) ? 'label' : 'plain';
  for (const key of keys) if (how !== 'plain' || !test.keys.has(key)) test.keys.set(key, how);
}

/** The test, then each group around it. */
export function withSuites(test: WrittenTest | undefined): WrittenTest[] {
  const all: WrittenTest[] = [];
  for (let each = test; each; each = each.suite) all.push(each);
  return all;
}

/** The group, then all that it holds. */
export function withMembers(test: WrittenTest): WrittenTest[] {
  const all = [test];
  for (const { members } of all) for (const member of members) all.push(member);
  return all;
}
