import { isWithin, parentOf } from '../../model/paths.js';

/** Values that hold for one application of several in a repository, such as its prefix. */
export class PerApplication {
  private readonly values: { folder: string; value: string }[] = [];

  /** The application is the folder that holds `src`, or else the file's own. */
  add(file: string, values: readonly string[]): void {
    const source = file.lastIndexOf('/src/');
    for (const value of values)
      this.values.push({ folder: source < 0 ? parentOf(file) : file.slice(0, source), value });
  }

  /** What its own application says. A file outside all of them, as in a shared library, may belong to any. */
  at(file: string): string[] {
    const own = this.values.filter(({ folder }) => isWithin(folder, file));
    return own.length > 0 ? own.map(({ value }) => value) : ['', ...this.values.map(({ value }) => value)];
  }
}
