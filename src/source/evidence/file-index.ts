import { append, cached } from '../../model/collections.js';
import { ancestorsOf, isWithin, joinPath, parentOf } from '../../model/paths.js';
import { nearestTo } from '../best-fit.js';
import { languageOf, withoutEnding } from '../syntax/languages.js';
import type { TestFile } from './written-test.js';

/** `a/b/c` is also `b/c` and `c`. */
function tailsOf(path: string): string[] {
  return [path, ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(index + 1))];
}

/** Finds the test files that a report means by a path, a dotted class name, a Go package or a Gherkin feature. */
export class FileIndex {
  /** By each tail of the path, without its ending. */
  private readonly byPath = new Map<string, TestFile[]>();
  private readonly byFolder = new Map<string, TestFile[]>();
  private readonly byFeature = new Map<string, TestFile[]>();
  private readonly found = new Map<string, readonly TestFile[]>();

  /** `projects` are the folders of the workspaces' projects. */
  constructor(
    files: readonly TestFile[],
    private readonly projects: ReadonlySet<string>,
  ) {
    for (const file of files) {
      for (const tail of tailsOf(withoutEnding(file.path))) append(this.byPath, tail, file);
      if (/\.(?:go|py)$/.test(file.path))
        for (const tail of tailsOf(parentOf(file.path))) append(this.byFolder, tail, file);
      if (file.path.endsWith('.feature') && file.tests[0]) append(this.byFeature, file.tests[0].name, file);
    }
  }

  /** A report inside one project says nothing of a file inside another. */
  mayCover(report: string, file: string): boolean {
    const [home, other] = [report, file].map((path) => ancestorsOf(path).find((folder) => this.projects.has(folder)));
    return home === undefined || other === undefined || isWithin(home, file);
  }

  private nearest(report: string, files: readonly TestFile[] = []): TestFile[] {
    const covered = files.filter(({ path }) => this.mayCover(report, path));
    return nearestTo(report, covered, ({ path }) => path);
  }

  private withStem(stem: string, report: string): TestFile[] {
    const beside = this.byPath.get(joinPath(parentOf(report), stem));
    return this.nearest(report, beside ?? this.byPath.get(stem));
  }

  /** Several where the hint is a package, or fits several alike. */
  filesOf(written: string, report: string): readonly TestFile[] {
    const hint = written.replaceAll('\\', '/').replace(/^\.\//, '').slice(-600);
    const search = (): TestFile[] => {
      const parts = hint.replace(/[$+].*/, '').split('.');
      const isPath = languageOf(hint) !== undefined;
      // A whole path may be another machine's.
      const paths = /^(?:\w:)?\//.test(hint) ? tailsOf(withoutEnding(hint)) : [withoutEnding(hint)];
      const stems = isPath ? paths : [0, 1, 2].map((cut) => parts.slice(0, parts.length - cut).join('/'));
      for (const stem of stems) {
        const files = this.withStem(stem, report);
        const exact = files.filter(({ path }) => path.endsWith(hint.slice(hint.lastIndexOf('.'))));
        if (files.length > 0) return exact.length > 0 ? exact : files;
      }
      const inPackage = (folder: string): TestFile[] =>
        this.nearest(
          report,
          this.byFolder.get(folder)?.filter(({ path }) => path.endsWith('.go')),
        );
      const ofGo = isPath || !hint.includes('/') ? undefined : tailsOf(hint).find((each) => this.byFolder.has(each));
      return ofGo ? inPackage(ofGo) : this.nearest(report, this.byFeature.get(written));
    };
    return cached(this.found, `${report}\0${hint}`, search);
  }

  /** The files of a Python package, as pytest names it when its conftest.py cannot be loaded. */
  inPackage(dotted: string, report: string): TestFile[] {
    return (this.byFolder.get(dotted.replaceAll('.', '/')) ?? []).filter(({ path }) => this.mayCover(report, path));
  }
}
