import { identityOf } from '../host/file-identity.js';
import { writeOutput } from '../host/write.js';
import { UsageError } from '../model/errors.js';
import { absolutePath, relativePath } from '../model/paths.js';
import type { Project } from '../model/project.js';

export interface PlannedOutput {
  /** As the user gave it. */
  file: string;
  /** The option that asks for it, as in `--output page.html`. */
  option: string;
}

/** Refuses outputs that would replace each other, or any file that the run has read. Call it before writing any. */
export function protectInputs({ cwd, tree, disk, filesRead }: Project, outputs: readonly PlannedOutput[]): void {
  const planned = new Map<string, PlannedOutput>();
  for (const output of outputs) {
    const identity = identityOf(absolutePath(cwd, output.file));
    if (planned.has(identity))
      throw new UsageError({
        en: `two reports would be written to ${output.file}; give each its own file`,
        zh: `两份报告都会写入 ${output.file}；请各用一个文件`,
      });
    planned.set(identity, output);
  }
  const exists = (path: string): boolean => (disk.kindOf(path) ?? tree.kindOf(path)) !== undefined;
  if (!outputs.some(({ file }) => exists(absolutePath(cwd, file)))) return;
  for (const path of filesRead) {
    const output = planned.get(identityOf(path));
    if (output)
      throw new UsageError({
        en: `${output.option} would overwrite ${relativePath(cwd, path)}, which this run reads; write it elsewhere`,
        zh: `${output.option} 会覆盖本次运行读取的 ${relativePath(cwd, path)}；请写到别处`,
      });
  }
}

/** Writes the one file of a command's `--output`. */
export function writeProtected(project: Project, file: string, text: string): void {
  protectInputs(project, [{ file, option: `--output ${file}` }]);
  writeOutput(absolutePath(project.cwd, file), text);
}
