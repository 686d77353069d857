import type { Command } from 'commander';
import { UsageError } from '../../model/errors.js';
import type { Localized } from '../../model/language.js';
import { type CheckFlags, runCheck } from '../check-run.js';
import type { Io } from '../io.js';
import { baselineOption, refuseEmptyFile, sinceOption, withProjectOptions } from '../options.js';
import { deliver, openOutputs, withOutputOptions } from '../outputs.js';
import { refuseExpandedResults, resultsOption } from '../results-option.js';

const CLASHES: readonly [keyof CheckFlags, keyof CheckFlags, reason: Localized][] = [
  [
    'staged',
    'watch',
    { en: 'one reads the index and the other the work tree', zh: '一个读取暂存区，另一个读取工作目录' },
  ],
  ['staged', 'updateBaseline', { en: '--staged never changes the work tree', zh: '--staged 从不改动工作目录' }],
  ['staged', 'fix', { en: '--staged never changes the work tree', zh: '--staged 从不改动工作目录' }],
  ['watch', 'fix', { en: 'files would change under the editor that has them open', zh: '编辑器中打开的文件会被改动' }],
  [
    'watch',
    'updateBaseline',
    { en: 'every new finding would be accepted unseen', zh: '每个新问题都会未经查看就被接受' },
  ],
  [
    'since',
    'updateBaseline',
    { en: 'what one branch changed does not belong in a baseline', zh: '一个分支的改动不应写入基线' },
  ],
];

function refuseClashes(flags: CheckFlags): void {
  const written = (name: string): string => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
  for (const [one, other, reason] of CLASHES) {
    if (flags[one] && flags[other])
      throw new UsageError({
        en: `${written(one)} cannot be used with ${written(other)}: ${reason.en}`,
        zh: `${written(one)} 不能与 ${written(other)} 同用：${reason.zh}`,
      });
  }
  refuseEmptyFile('--baseline', flags.baseline);
  if (flags.updateBaseline && flags.baseline === undefined)
    throw new UsageError({
      en: '--update-baseline needs --baseline FILE, to say which file to write',
      zh: '--update-baseline 需要 --baseline FILE 来指定要写入的文件',
    });
}

export function checkCommand(program: Command, io: Io): void {
  withOutputOptions(withProjectOptions(program.command('check', { isDefault: true })))
    .description('check the workspaces under or around the paths')
    .argument('[paths...]', 'folders to search, or files of a workspace (default: .)')
    .option('--staged', 'check what git will commit, in the workspaces that the commit touches')
    .addOption(sinceOption())
    .addOption(resultsOption())
    .addOption(baselineOption())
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
