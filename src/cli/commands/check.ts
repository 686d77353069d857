import type { Command } from 'commander';
import { checkGraphs } from '../../app/check.js';
import { loadGraphs } from '../../app/load-graphs.js';
import { openProject } from '../../app/open-project.js';
import type { Io } from '../io.js';
import { type ProjectFlags, withProjectOptions } from '../options.js';
import { deliver, type OutputFlags, openOutputs, withOutputOptions } from '../outputs.js';
import { progressLine } from '../progress.js';

interface CheckFlags extends ProjectFlags, OutputFlags {
  errorOnUnmatched: boolean;
}

export function checkCommand(program: Command, io: Io): void {
  withOutputOptions(withProjectOptions(program.command('check', { isDefault: true })))
    .description('check the workspaces under or around the paths')
    .argument('[paths...]', 'folders to search, or files of a workspace (default: .)')
    .option('--no-error-on-unmatched', 'pass when there is no workspace')
    .action(async (paths: string[], flags: CheckFlags) => {
      const progress = progressLine(io);
      const outputs = await openOutputs(flags);
      const project = await openProject({ ...flags, cwd: io.cwd, paths });
      const graphs = loadGraphs(project, paths, { allowNone: !flags.errorOnUnmatched, onProgress: progress.update });
      const run = await checkGraphs(project, graphs).finally(progress.clear);
      await deliver(run, outputs, flags, io);
    });
}
