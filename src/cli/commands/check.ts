import type { Command } from 'commander';
import { UsageError } from '../../model/errors.js';
import { type CheckFlags, runCheck } from '../check-run.js';
import type { Io } from '../io.js';
import { withProjectOptions } from '../options.js';
import { deliver, openOutputs, withOutputOptions } from '../outputs.js';
import { refuseExpandedResults, resultsOption } from '../results-option.js';

const CLASHES: readonly [keyof CheckFlags, keyof CheckFlags, reason: string][] = [
  ['staged', 'watch', 'one reads the index and the other the work tree'],
  ['staged', 'updateBaseline', '--staged never changes the work tree'],
  ['staged', 'fix', '--staged never changes the work tree'],
  ['watch', 'fix', 'files would change under the editor that has them open'],
  ['watch', 'updateBaseline', 'every new finding would be accepted unseen'],
  ['since', 'updateBaseline', 'what one branch changed does not belong in a baseline'],
];

function refuseClashes(flags: CheckFlags): void {
  const written = (name: string): string => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
  for (const [one, other, reason] of CLASHES) {
    if (flags[one] && flags[other])
      throw new UsageError(`${written(one)} cannot be used with ${written(other)}: ${reason}`);
  }
  if (flags.baseline === '') throw new UsageError('--baseline names no file');
  if (flags.updateBaseline && flags.baseline === undefined)
    throw new UsageError('--update-baseline needs --baseline FILE, to say which file to write');
}

export function checkCommand(program: Command, io: Io): void {
  withOutputOptions(withProjectOptions(program.command('check', { isDefault: true })))
    .description('check the workspaces under or around the paths')
    .argument('[paths...]', 'folders to search, or files of a workspace (default: .)')
    .option('--staged', 'check what git will commit, in the workspaces that the commit touches')
    .option('--since <ref>', 'also check what changed since the merge base with this branch, tag or commit')
    .addOption(resultsOption())
    .option('--baseline <file>', 'leave out the findings that this file records')
    .option('--update-baseline', 'record the present findings in the --baseline file')
    .option('--fix', 'apply the safe fixes, then check')
    .option('--watch', 'check again whenever a file changes')
    .option('--no-error-on-unmatched', 'pass when there is no workspace')
    .action(async (paths: string[], flags: CheckFlags) => {
      refuseClashes(flags);
      refuseExpandedResults(paths, flags.results);
      const outputs = await openOutputs(flags);
      if (flags.watch) await (await import('../watch.js')).watch(paths, flags, outputs, io);
      const { run, remarks } = await runCheck(paths, flags, io);
      await deliver(run, outputs, flags, io, remarks);
    });
}
