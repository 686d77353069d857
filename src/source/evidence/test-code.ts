import { Lines } from '../../model/lines.js';
import type { CodeFile } from '../code-files.js';
import { tokenize } from '../syntax/tokens.js';
import type { ItemNames } from './item-names.js';

/** A test or a suite, with the items that its name, decorators and comments name. */
export interface WrittenTest {
  file: TestFile;
  line: number;
  name: string;
  /** Its name and those comments. */
  text: string;
  keys: Set<string>;
  skipped: boolean;
  suite?: WrittenTest;
}

export interface TestFile {
  path: string;
  comments: string;
  tests: WrittenTest[];
  /** Names that belong to no one test, as in a file's header or a table of cases. */
  loose: WrittenTest[];
}

const QUOTED = String.raw`(?:'((?:[^'\\\n]|\\.)*)'|"((?:[^"\\\n]|\\.)*)"|\x60([^\x60]*)\x60)`;
const BY_STRING = new RegExp(
  String.raw`^\s*(?:await )?(?:[xf]?(?:it|test|describe|context|suite|specify|scenario)(?:\.\w+(?:\([^()\n]*\))?){0,3}|\w+\.Run|Deno\.test|[\]\x60]\)?(?=\())\s*\(?\s*${QUOTED}`,
);
const BY_WORD =
  /^\s*(?:@\w+ )*(?:(?:public|private|async|pub|static|final|suspend) )*(?:(?:def|func|function) (?:\([^()]*\) )?([tT]est\w*)|class (Test\w*|\w+Tests?)\b|(?:void|fun|fn|Task) (?:\x60([^\x60\n]+)\x60|([\p{L}\w]+)))/u;
const DECORATOR = /^\s*(?:@|#\[|\[[A-Z])/;
/** Opens the table of a test that runs once for each row. */
const CASE_TABLE =
  /^\s*(?:@[\w.]*(?:parametrize|expand|(?:Csv|Value)Source)|(?:it|test|describe)(?:\.\w+)?\.(?:each|for))\b/;
const SKIPS =
  /^\s*(?:x(?:it|test|describe)\b|\w+(?:\.\w+)?\.(?:skip|todo|fixme)\b(?!If))|@(?:[\w.]+\.)?skip\b|@Disabled\b|@Ignore\b|#\[ignore/;
const COMMENT_MARK = /^\s*(?:\/\/+|#|\/?\*+)/;
/** A test's name ends within this many characters of its line's start. */
const HEADER = 600;

function nameAt(header: string): string | undefined {
  const match = BY_STRING.exec(header) ?? BY_WORD.exec(header);
  return match
    ?.slice(1)
    .find((group) => group !== undefined)
    ?.replace(/\\(.)/g, '$1');
}

/** For each line that has code, the offset where its code ends. What follows is comment. */
function codeEnds(file: CodeFile, lines: Lines): Map<number, number> {
  const ends = new Map<number, number>();
  for (const { line, end } of tokenize(file.text, file.path)) {
    for (let each = line; each <= lines.count && lines.rangeOf(each).start < end; each++) ends.set(each, end);
  }
  return ends;
}

/** A comment belongs to the test right below it, or else to the test that it stands in. */
export function readTestFile(source: CodeFile, names: ItemNames): TestFile {
  const { text, path } = source;
  const lines = new Lines(text);
  const ends = codeEnds(source, lines);
  const file: TestFile = { path, comments: '', tests: [], loose: [] };
  const open: { test: WrittenTest; indent: number }[] = [];
  let above: { line: number; text: string; indent: number }[] = [];
  let decoratorIndent = -1;
  let inCaseTable = false;

  const note = (line: number, written: string, owner: WrittenTest | undefined, skipped = false): void => {
    const keys = names.keysIn(written);
    if (owner && written.length < HEADER && owner.text.length < 4 * HEADER) owner.text += `\n${written}`;
    if (owner) for (const key of keys) owner.keys.add(key);
    else if (keys.length > 0)
      file.loose.push({
        file,
        line,
        name: nameAt(written.replace(COMMENT_MARK, '').slice(0, HEADER)) ?? '',
        text: written.slice(0, HEADER),
        keys: new Set(keys),
        skipped,
      });
  };
  const ownerAt = (indent: number): WrittenTest | undefined => open.findLast((each) => each.indent < indent)?.test;
  const release = (): void => {
    for (const each of above) note(each.line, each.text, ownerAt(each.indent));
    above = [];
  };

  for (let line = 1; line <= lines.count; line++) {
    const { start, end } = lines.rangeOf(line);
    const written = text.slice(start, end);
    const indent = written.search(/\S/);
    const codeEnd = Math.min(ends.get(line) ?? start, end);
    const comment = text.slice(codeEnd, end);
    if (comment.trim()) file.comments += `${comment}\n`;
    const name = codeEnd > start && indent >= 0 ? nameAt(text.slice(start, start + HEADER)) : undefined;
    const continuesDecorator = decoratorIndent >= 0 && (indent > decoratorIndent || /^\s*[)\]]/.test(written));
    if (indent < 0) release();
    else if (codeEnd === start && nameAt(written.slice(0, HEADER).replace(COMMENT_MARK, '')) !== undefined) {
      // A test that is commented out is a skipped one, and so is what was written above it.
      for (const each of [...above, { line, text: written }]) note(each.line, each.text, undefined, true);
      above = [];
    } else if (
      name === undefined &&
      (codeEnd === start || continuesDecorator || DECORATOR.test(written) || CASE_TABLE.test(written))
    ) {
      if (codeEnd > start && !continuesDecorator) {
        decoratorIndent = indent;
        inCaseTable = CASE_TABLE.test(written);
      }
      // An ID in a row is that row's alone: another row's failure is not its own.
      const rowEnd = !inCaseTable ? start : continuesDecorator ? end : codeEnd;
      if (rowEnd > start) note(line, text.slice(start, rowEnd), undefined);
      above.push({ line, text: text.slice(rowEnd, end), indent });
      // A docstring is about what it stands in, whatever follows.
      if (/(?:"""|''')\s*$/.test(comment.slice(-20))) release();
    } else {
      decoratorIndent = -1;
      inCaseTable = false;
      const leading =
        name === undefined ? [] : above.filter((each) => each.indent <= indent + 1 || !COMMENT_MARK.test(each.text));
      const taken = new Set(leading);
      above = above.filter((each) => !taken.has(each));
      release();
      // The brace or the name that stands on a line of its own is still the test's.
      if (!/^\s*[{)]/.test(written)) while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
      const suite = open.at(-1)?.test;
      if (name === undefined) {
        note(line, comment, suite);
        note(line, text.slice(start, codeEnd), undefined, suite?.skipped);
        continue;
      }
      const skipped =
        suite?.skipped === true ||
        [written, ...leading.map((each) => each.text)].some((each) => SKIPS.test(each.slice(0, HEADER)));
      const test: WrittenTest = { file, line, name, text: name, keys: new Set(names.keysOfName(name)), skipped, suite };
      for (const each of [...leading.map((lead) => lead.text), comment]) note(line, each, test);
      file.tests.push(test);
      open.push({ test, indent });
    }
  }
  release();
  return file;
}
