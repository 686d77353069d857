import { append, countWhile, sum } from '../../model/collections.js';
import { baseName } from '../../model/paths.js';
import { bestBy } from '../best-fit.js';
import { languageOf } from '../syntax/languages.js';
import { FileIndex } from './file-index.js';
import type { TestResult } from './junit.js';
import { type TestFile, type WrittenTest, withSuites } from './written-test.js';

/** What reporters put between a suite's name and a test's. */
export const NAME_SEPARATOR = / > | › |::/;

/** Where a result's code is, as far as that can be told. */
export interface TestCode {
  files: readonly TestFile[];
  /** All that it may be. */
  tests: readonly WrittenTest[];
  /** No test ran, since the files could not be loaded or set up. */
  isWholeFile?: boolean;
}

/** Go writes a subtest's spaces as underscores. */
const nameKey = (name: string): string => name.trim().replace(/\s/g, '_');

/** Which of an outline's tables of examples a Gherkin result is from. */
const EXAMPLE = /(?: - (?:Example )?#| -- @)(\d+)\.\d+/;
/** JUnit's name for one run of a parameterised or repeated test. */
const NUMBERED_RUN = /^(?:\[\d+\](?: |$)|repetition \d+ of)/;
const FAILED_TO_START =
  /^(?:|initializationError|executionError|classMethod|TestMain|Failure|\[\w+ failed\]|setUp(?:Class|Module)\b.*|"before all" hook.*|.*\(setUpAll\))$/;
/** A place in a stack trace: `a.test.js:6`, `"test_a.py", line 6`, `ATests.cs:line 6`. */
const FRAME = /(?<![^\s/\\("'])([^\s/\\("':]{1,200}\.\w{1,8})(?::|", |:line |", line | )(\d{1,7})/g;
/** What a table's row fills in: `renews %i times`, `refuses $role`, `{0} is even`, `pays <sum>`. */
const PLACEHOLDER = /%[sdifjop#]|\$\{[^{}]*\}|\$[\w.]+|#?\{\w+\}|<[\w -]+>/;
const MOST_CANDIDATES = 200;

/** What the test may be called in its code, most likely first. */
function namesOf({ name }: TestResult): string[] {
  const end = name.slice(-600);
  const tails = (whole: string): string[] => [...whole.matchAll(/[ /.:]/g)].map(({ index }) => whole.slice(index + 1));
  const withTails = (whole: string | undefined): string[] => (whole ? [whole, ...tails(whole)] : []);
  const beforeArguments = /^[^\s([]{1,600}(?=[([])/.exec(name)?.[0];
  const bare = end.replace(/(?<=\w)(?:\([^()]*\))?(?:\[.*\])?$|#\d+$/s, '');
  const outline = EXAMPLE.test(end) ? end.slice(0, end.search(EXAMPLE)) : undefined;
  return [
    name,
    ...withTails(outline?.replace(/ - (?!.* - ).*/, '')),
    ...withTails(outline),
    ...withTails(beforeArguments),
    ...tails(end),
    ...withTails(bare),
    bare.split('/')[0] ?? '',
  ].map(nameKey);
}

function fills(title: string, name: string): boolean {
  const pieces = title.split(PLACEHOLDER);
  let at = 0;
  for (const piece of pieces) {
    const found = name.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return pieces.some((piece) => piece.trim() !== '') && name.endsWith(pieces.at(-1) ?? '');
}

/** The innermost test or suite that holds a line. */
function testAt({ tests }: TestFile, line: number): WrittenTest | undefined {
  const last = tests[countWhile(tests, (test) => test.line <= line) - 1];
  return withSuites(last).find(({ name, endLine }) => name !== '' && endLine >= line);
}

const titlesOf = ({ name, displayNames }: WrittenTest): string[] => [name, ...displayNames];

/** Finds the code of a test that a report names. */
export class TestIndex {
  private readonly files: FileIndex;
  private readonly byName = new Map<string, WrittenTest[]>();
  private readonly withPlaceholders = new Map<TestFile, WrittenTest[]>();
  /** The same tests, by the name that jest-junit gives their suite. */
  private readonly inOutermostSuite = new Map<string, WrittenTest[]>();
  private readonly withOpenNames = new Map<TestFile, WrittenTest[]>();

  constructor(files: readonly TestFile[], projects: ReadonlySet<string>) {
    this.files = new FileIndex(files, projects);
    for (const file of files)
      for (const test of file.tests.filter(({ name }) => name !== '')) {
        if (titlesOf(test).some((title) => PLACEHOLDER.test(title))) {
          append(this.withPlaceholders, file, test);
          const outermost = withSuites(test.suite).findLast(({ name }) => name !== '');
          append(this.inOutermostSuite, outermost?.name ?? 'undefined', test);
        }
        if (test.hasOpenName) append(this.withOpenNames, file, test);
        for (const title of new Set(titlesOf(test).map(nameKey))) {
          append(this.byName, `\0${title}`, test);
          append(this.byName, `${file.path}\0${title}`, test);
        }
      }
  }

  codeOf(result: TestResult): TestCode {
    const { name, classname, source, suite, report, status } = result;
    const hint = source ?? (classname || suite);
    const known = this.files.filesOf(hint, report);
    const unloaded = status === 'failed' ? this.unloadedFiles(result) : [];
    if (unloaded.length > 0) return { files: unloaded, tests: [], isWholeFile: true };
    // It names a file, or a Python module, that is not among these.
    if (known.length === 0 && (languageOf(hint) || /(?:^|\.)test_\w+/.test(classname))) return { files: [], tests: [] };
    const frames = [...(result.failure?.text ?? '').matchAll(FRAME)].map(([, file = '', line]) => ({ file, line }));
    const inTrace = (): readonly TestFile[] =>
      frames
        .map(({ file }) => (languageOf(file) ? this.files.filesOf(file, report) : []))
        .find((each) => each.length === 1) ?? [];
    const named = this.byItsName(result, known.length > MOST_CANDIDATES ? [] : known);
    const files = known.length > 0 ? known : named.length > 0 ? [...new Set(named.map(({ file }) => file))] : inTrace();
    if (named.length === 1 || files.length > MOST_CANDIDATES) return { files, tests: named };
    const traced = new Set(
      frames.flatMap(({ file, line }) =>
        files.flatMap((each) => (baseName(each.path) === file && testAt(each, Number(line))) || []),
      ),
    );
    if (named.length === 0 && status === 'failed' && (FAILED_TO_START.test(name) || name === classname)) {
      const suites = [...traced].filter(({ members }) => members.length > 0);
      if (suites.length > 0) return { files, tests: suites.slice(0, 1) };
      if (FAILED_TO_START.test(name) || /^[\w.]+$/.test(name))
        return { files, tests: [], isWholeFile: files.length > 0 };
    }
    const tests = named.length > 0 ? named : this.byItsForm(result, files);
    const inBoth = tests.filter((test) => traced.has(test));
    const leaves = [...traced].filter(({ members }) => members.length === 0);
    return { files, tests: inBoth.length > 0 ? inBoth : tests.length > 0 ? tests : leaves };
  }

  /** A runner reports a file that it cannot load under the file's own name. */
  private unloadedFiles({ name, classname, report }: TestResult): readonly TestFile[] {
    if (languageOf(name)) {
      const path = name.replace(/^loading /, '');
      const isItsOwn = classname.includes(baseName(path)) || !languageOf(classname);
      return isItsOwn ? this.files.filesOf(path, report) : [];
    }
    if (classname !== '' || !/^[\w.-]+$/.test(name)) return [];
    const module = this.files
      .filesOf(`${name.replaceAll('.', '/')}.py`, report)
      .filter(({ path }) => path.endsWith('.py'));
    return module.length > 0 ? module : this.files.inPackage(name, report);
  }

  private byItsName(result: TestResult, files: readonly TestFile[]): readonly WrittenTest[] {
    if (NUMBERED_RUN.test(result.name)) return [];
    const paths = files.length > 0 ? files.map(({ path }) => path) : [''];
    const example = EXAMPLE.exec(result.name)?.[1];
    for (const name of namesOf(result)) {
      const lists = paths.map((path) => this.byName.get(`${path}\0${name}`) ?? []);
      if (lists.some(({ length }) => length > MOST_CANDIDATES)) return [];
      const isOutline = ({ members }: WrittenTest): boolean => members[0]?.members.length === 0;
      const tests = lists.flat().filter((test) => !example || isOutline(test));
      if (tests.length === 0) continue;
      const covered =
        files.length > 0 ? tests : tests.filter(({ file }) => this.files.mayCover(result.report, file.path));
      return inReportedSuite(covered, result).map((test) => (example && test.members[Number(example) - 1]) || test);
    }
    return [];
  }

  /** By a title that the result's name fills in, or as a test whose runs may have any name. */
  private byItsForm(result: TestResult, files: readonly TestFile[]): readonly WrittenTest[] {
    const few = (lists: Map<TestFile, WrittenTest[]>): WrittenTest[] =>
      files.flatMap((file) => (Number(lists.get(file)?.length) <= MOST_CANDIDATES && lists.get(file)) || []);
    const isFilled = (test: WrittenTest): boolean => titlesOf(test).some((each) => fills(each, result.name));
    // jest-junit names no file, and only the outermost suite.
    const inSuite = (files.length === 0 && this.inOutermostSuite.get(result.suite)) || [];
    const titled = [...few(this.withPlaceholders), ...(inSuite.length > MOST_CANDIDATES ? [] : inSuite)].filter(
      (test) => isFilled(test) && this.files.mayCover(result.report, test.file.path),
    );
    const tests = inReportedSuite(titled.length > 0 ? titled : few(this.withOpenNames), result);
    // Gradle names a run by its arguments: `[2] code = b`.
    const parameter = /^\[\d+\] (\w+) ?=/.exec(result.name)?.[1];
    const taking = parameter ? tests.filter(({ text }) => new RegExp(`\\w ${parameter}[,)]`).test(text)) : [];
    return taking.length > 0 ? taking : tests;
  }
}

/** Of tests that are alike, those whose suites the result names best. */
function inReportedSuite(
  tests: readonly WrittenTest[],
  { classname, name, context }: TestResult,
): readonly WrittenTest[] {
  if (tests.length < 2) return tests;
  const written = nameKey(`${classname} ${name} ${context}`);
  const isWritten = (suite: WrittenTest): boolean => titlesOf(suite).some((title) => written.includes(nameKey(title)));
  return bestBy(tests, (test) =>
    sum(withSuites(test.suite), (suite) => suite.name.length * (isWritten(suite) ? 1 : -1)),
  );
}
