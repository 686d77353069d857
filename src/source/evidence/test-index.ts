import { append, cached } from '../../model/collections.js';
import { ancestorsOf, baseName, isWithin } from '../../model/paths.js';
import { nearestTo } from '../program/resolver.js';
import { languageOf, withoutEnding } from '../syntax/languages.js';
import type { TestResult } from './junit.js';
import type { TestFile, WrittenTest } from './test-code.js';

/** What reporters put between a suite's name and a test's. */
export const NAME_SEPARATOR = / > | › |::/;

/** Go writes a subtest's spaces as underscores. */
const nameKey = (name: string): string => name.trim().replace(/\s/g, '_');

/** What the test may be called in its code, most likely first. */
function namesOf({ name }: TestResult): string[] {
  const bare = name.slice(-600).replace(/(?<=\w)(?:\([^()]*\))?(?:\[.*\])?$/s, '');
  const tails = (whole: string): string[] => [...whole.matchAll(/[ /.:]/g)].map(({ index }) => whole.slice(index + 1));
  return [name, ...tails(name.slice(-600)), bare, ...tails(bare), bare.split('/')[0] ?? ''].map(nameKey);
}

/** What a table's row fills in: `renews %i times`, `refuses $role`. */
const PLACEHOLDER = /%[sdifjop#]|\$\{[^{}]*\}|\$[\w.]+/;
const MOST_CANDIDATES = 200;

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

/** Finds the code of a test that a report names. */
export class TestIndex {
  private readonly byStem = new Map<string, TestFile[]>();
  private readonly byName = new Map<string, WrittenTest[]>();
  private readonly withPlaceholders = new Map<TestFile, WrittenTest[]>();
  private readonly files = new Map<string, TestFile | null>();

  /** `projects` are the folders of the workspaces' projects. */
  constructor(
    files: readonly TestFile[],
    private readonly projects: ReadonlySet<string>,
  ) {
    for (const file of files) {
      append(this.byStem, baseName(withoutEnding(file.path)), file);
      for (const test of file.tests) {
        if (PLACEHOLDER.test(test.name)) append(this.withPlaceholders, file, test);
        append(this.byName, `\0${nameKey(test.name)}`, test);
        append(this.byName, `${file.path}\0${nameKey(test.name)}`, test);
      }
    }
  }

  /** A report inside one project says nothing of a file inside another. */
  private mayCover(report: string, file: string): boolean {
    const [home, other] = [report, file].map((path) => ancestorsOf(path).find((folder) => this.projects.has(folder)));
    return home === undefined || other === undefined || isWithin(home, file);
  }

  /** By its path, or by a dotted class name. */
  fileOf({ source, classname, report }: TestResult): TestFile | undefined {
    const hint = (source ?? classname).replaceAll('\\', '/').replace(/^\.\//, '');
    const search = (): TestFile | null => {
      const parts = hint.replace(/\$.*/, '').split('.');
      const stems = languageOf(hint)
        ? [withoutEnding(hint)]
        : [0, 1, 2].map((cut) => parts.slice(0, parts.length - cut).join('/'));
      for (const stem of stems) {
        const ending = stem.startsWith('/') ? stem : `/${stem}`;
        const matching = (this.byStem.get(baseName(stem)) ?? []).filter(
          ({ path }) => withoutEnding(path).endsWith(ending) && this.mayCover(report, path),
        );
        const [file, other] = nearestTo(report, matching, ({ path }) => path);
        if (file) return other ? null : file;
      }
      return null;
    };
    return cached(this.files, `${report}\0${hint}`, search) ?? undefined;
  }

  /** Undefined unless there is exactly one that it can be. */
  testOf(result: TestResult): WrittenTest | undefined {
    const file = this.fileOf(result);
    // It names a file, or a Python module, that is not among these.
    if (!file && (languageOf(result.source ?? result.classname) || /(?:^|\.)test_\w+/.test(result.classname)))
      return undefined;
    const written = nameKey(`${result.classname} ${result.name} ${result.context}`);
    for (const name of namesOf(result)) {
      const tests = this.byName.get(`${file?.path ?? ''}\0${name}`);
      if (!tests) continue;
      if (tests.length > MOST_CANDIDATES) return undefined;
      const [test, other] =
        tests.length > 1 ? tests.filter(({ suite }) => suite && written.includes(nameKey(suite.name))) : tests;
      return test && !other && this.mayCover(result.report, test.file.path) ? test : undefined;
    }
    const titled = (file && this.withPlaceholders.get(file)) ?? [];
    const [test, other] = titled.length > MOST_CANDIDATES ? [] : titled.filter(({ name }) => fills(name, result.name));
    return other ? undefined : test;
  }
}
