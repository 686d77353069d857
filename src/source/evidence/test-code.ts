import { type CodeLine, codeLines } from './code-lines.js';
import { STILL_TO_DO } from './comment-words.js';
import type { ItemNames } from './item-names.js';
import {
  CASE_TABLE,
  COMMENT_MARK,
  DECORATOR,
  displayNamesIn,
  headerAt,
  nestedClassAt,
  OPEN_NAME,
  RULED_LINE,
  SHARED_MARKS,
  SKIPS,
  TAG_OPTION,
  type TestHeader,
} from './test-forms.js';
import { describeTest, enrol, HEADER_LENGTH, type TestFile, type WrittenTest, writtenTest } from './written-test.js';

/** A test or suite that has not ended yet. */
interface OpenTest {
  test: WrittenTest;
  indent: number;
  banner?: { test: WrittenTest; indent: number };
}

/** A comment or decorator that waits to see what stands below it. A `row` is one of a table of cases. */
type Waiting = CodeLine & { form: 'comment' | 'decorator' | 'row' };

/** A comment belongs to the test right below it, or else to the test that it stands in. One set apart is a banner. */
class TestReader {
  readonly file: TestFile;
  private readonly top: OpenTest;
  private readonly open: OpenTest[] = [];
  private readonly hasRows: boolean;
  private above: Waiting[] = [];
  /** The statement of several lines that is being read. */
  private long?: { indent: number; form: 'decorator' | 'row' | 'marks' | 'option' };
  private hasSeenCode = false;

  constructor(
    path: string,
    private readonly text: string,
    private readonly names: ItemNames,
  ) {
    this.file = { path, comments: '', tests: [], loose: [] };
    this.file.top = enrol(writtenTest(this.file, 1, ''), names);
    this.top = { test: this.file.top, indent: -1 };
    this.hasRows = path.endsWith('.go') && text.includes('.Run(');
    let last = 1;
    for (const line of codeLines(path, text)) {
      this.read(line);
      last = line.line;
    }
    this.release();
    this.close(0, last);
    this.endBanner(this.top);
  }

  private read(line: CodeLine): void {
    const { start, written, code, comment, indent, inString } = line;
    if (comment) this.file.comments += `${comment}\n`;
    if (indent < 0) {
      if (!line.inComment && !inString && !this.long) this.setApart(this.above.splice(0));
    } else if (code === '') this.readComment(line);
    else if (inString && this.long?.form !== 'row') this.noteData(line, this.open.at(-1)?.test);
    else {
      const header =
        headerAt(
          code.slice(0, HEADER_LENGTH) + this.text.slice(start + written.length, start + HEADER_LENGTH),
          this.hasRows,
        ) ?? nestedClassAt(code, this.above);
      if (header) this.readTest(line, header);
      else this.readCode(line);
    }
  }

  private readComment(line: CodeLine): void {
    this.above.push({ ...line, form: 'comment' });
    const header = headerAt(line.written.slice(0, HEADER_LENGTH).replace(COMMENT_MARK, ''));
    if (header && /['"`(]/.test(line.written)) {
      // A test that is commented out is a skipped one, and so is what was written above it.
      for (const each of this.above.splice(0))
        this.noteLoose(each, each.written, true, each.line === line.line ? header.name : '');
    } else if (/(?:"""|''')\s*$/.test(line.comment.slice(-20)) && (line.inComment || line.comment.length > 5)) {
      // A docstring is about what it stands in, whatever follows.
      this.release(line.indent === 0 && !this.hasSeenCode ? this.top.test : undefined);
    }
  }

  private readCode(line: CodeLine): void {
    const { code, comment, indent, inString } = line;
    if (!this.long || !(inString || indent > this.long.indent || /^\s*[)\]]/.test(code))) {
      const isOption = this.open.length > 0 && TAG_OPTION.test(code);
      const forms = { row: CASE_TABLE.test(code), decorator: DECORATOR.test(code), marks: SHARED_MARKS.test(code) };
      const form = (['row', 'decorator', 'marks'] as const).find((each) => forms[each]) ?? (isOption && 'option');
      this.long = form ? { indent, form } : undefined;
    }
    const form = this.long?.form;
    if (form === 'row' || form === 'decorator') {
      this.above.push({ ...line, form: form === 'row' && indent > (this.long?.indent ?? 0) ? 'row' : 'decorator' });
      return;
    }
    if (!this.hasSeenCode) this.makeHeader();
    this.release();
    // The brace or the name that stands on a line of its own is still the test's.
    if (!/^\s*(?:\{\s*$|\)[^;,]*[:{]$)/.test(code)) this.close(indent, line.line);
    const scope = this.open.at(-1) ?? this.top;
    if (scope.banner && indent < scope.banner.indent) this.endBanner(scope);
    this.note(line, comment);
    if (form) describeTest(scope.test, code, this.names, true);
    else this.noteData(line, this.open.at(-1)?.test);
    if (form === 'marks' && SKIPS.test(code)) scope.test.skipped = true;
  }

  private readTest(line: CodeLine, { name, hasOpenName, end }: TestHeader): void {
    const { code, comment, indent } = line;
    const isLeading = (each: Waiting): boolean => each.form !== 'comment' || each.indent <= indent + 1;
    const leading = this.above.filter(isLeading);
    this.above = this.above.filter((each) => !isLeading(each));
    this.release();
    this.long = undefined;
    this.hasSeenCode = true;
    this.setApart(leading.splice(0, leading.findLastIndex(({ written }) => RULED_LINE.test(written)) + 1));
    this.close(indent, line.line);
    const scope = this.open.at(-1) ?? this.top;
    if (scope.banner && Math.abs(scope.banner.indent - indent) > 1) this.endBanner(scope);
    const test = enrol(writtenTest(this.file, line.line, name, scope.banner?.test ?? scope.test), this.names);
    const decorators = leading.map((each) => each.code.slice(0, HEADER_LENGTH));
    test.skipped ||= [code.slice(0, HEADER_LENGTH), ...decorators].some((each) => SKIPS.test(each));
    test.hasOpenName = hasOpenName || [code, ...decorators].some((each) => OPEN_NAME.test(each));
    test.displayNames = displayNamesIn(decorators.join('').replace(/\(\s+/g, '('));
    if (test.hasOpenName) test.text += `\n${code.slice(0, HEADER_LENGTH)}`;
    for (const each of leading) {
      // An ID in a row is that row's alone: another row's failure is not its own.
      if (each.form === 'row') this.noteData({ ...each, code: each.written }, test);
      else if (CASE_TABLE.test(each.code)) this.noteData(each, test);
      else if (each.code) describeTest(test, each.code, this.names, true);
      if (each.form !== 'row' && each.comment) describeTest(test, each.comment, this.names);
    }
    if (comment) describeTest(test, comment, this.names);
    const rest = code.slice(end);
    if (TAG_OPTION.test(rest)) describeTest(test, rest.replace(/=>.*/, ''), this.names, true);
    this.noteData({ ...line, code: CASE_TABLE.test(code) ? code : rest }, test);
    this.open.push({ test, indent });
  }

  private scopeAt(indent: number): OpenTest {
    return this.open.findLast((each) => each.indent < indent) ?? this.top;
  }

  private close(indent: number, line: number): void {
    for (let scope = this.open.at(-1); scope && scope.indent >= indent; scope = this.open.at(-1)) {
      this.endBanner(scope);
      scope.test.endLine = line;
      this.open.pop();
    }
  }

  /** Comments with a blank or ruled line below them head the tests that follow, up to the next such comment. */
  private setApart(lines: readonly Waiting[]): void {
    const indent = lines[0]?.indent;
    if (indent === undefined) return;
    const scope = this.scopeAt(indent);
    if (lines.some(({ code }) => code) || indent > (scope.banner?.indent ?? indent)) {
      for (const each of lines) this.note(each, each.written);
      return;
    }
    // The first comments of a file are one header, however they are spaced.
    if (this.hasSeenCode) this.endBanner(scope);
    const first = lines.find(({ comment }) => this.names.keysIn(comment).length > 0);
    if (!first) return;
    scope.banner ??= { test: enrol(writtenTest(this.file, first.line, '', scope.test), this.names), indent };
    for (const { comment } of lines) describeTest(scope.banner.test, comment, this.names);
  }

  /** A banner over no test was a plain comment. */
  private endBanner(scope: OpenTest, isHeader = false): void {
    const banner = scope.banner?.test;
    scope.banner = undefined;
    if (!banner || banner.members.length > 0 || (scope === this.top && !isHeader)) return;
    for (const [key, how] of banner.keys) scope.test.keys.set(key, how);
    if (isHeader) scope.test.line = banner.line;
    scope.test.text += banner.text.slice(0, Math.max(0, 4 * HEADER_LENGTH - scope.test.text.length));
    banner.keys.clear();
  }

  /** What stands above a file's imports is about all of it. */
  private makeHeader(): void {
    this.setApart(this.above.filter(({ code }) => !code));
    for (const { code } of this.above.splice(0)) describeTest(this.top.test, code, this.names, true);
    this.endBanner(this.top, true);
    this.hasSeenCode = true;
  }

  private release(owner?: WrittenTest): void {
    for (const each of this.above.splice(0)) {
      if (owner) describeTest(owner, each.written, this.names);
      else if (each.form === 'comment') this.note(each, each.written);
      else this.noteData({ ...each, code: each.written }, this.open.at(-1)?.test);
    }
  }

  private note(line: CodeLine, comment: string): void {
    const scope = this.scopeAt(line.indent);
    if (comment === '') return;
    if (scope !== this.top) describeTest(scope.test, comment, this.names);
    else if (!STILL_TO_DO.test(comment)) this.noteLoose(line, comment, false);
  }

  private noteData(line: CodeLine, test: WrittenTest | undefined): void {
    // A test's data may hold any ID, such as one that must be refused.
    const keys = this.names.keysIn(line.code).filter((key) => !this.names.unknownId(key) && !test?.keys.has(key));
    for (const key of keys) test?.data.add(key);
    this.noteLoose(line, line.code, test?.skipped ?? false, test?.name, keys);
  }

  private noteLoose(
    { line }: CodeLine,
    text: string,
    skipped: boolean,
    name = '',
    keys = this.names.keysIn(text),
  ): void {
    if (keys.length === 0) return;
    const loose = { ...writtenTest(this.file, line, name), text: text.slice(0, HEADER_LENGTH), skipped };
    for (const key of keys) loose.keys.set(key, 'plain');
    this.file.loose.push(loose);
  }
}

export function readTestCode(path: string, text: string, names: ItemNames): TestFile {
  return new TestReader(path, text, names).file;
}
