import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { UsageError } from '../model/errors.js';
import { parentOf } from '../model/paths.js';

/** Writes a whole file or nothing, and makes its folder. */
export function writeOutput(path: string, text: string): void {
  try {
    mkdirSync(parentOf(path), { recursive: true });
    // A device or a pipe, such as /dev/stdout, must be written to and never replaced.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(path, text);
    else writeFileAtomic.sync(path, text);
  } catch (error) {
    throw new UsageError(`cannot write ${path} (${(error as NodeJS.ErrnoException).code})`);
  }
}
