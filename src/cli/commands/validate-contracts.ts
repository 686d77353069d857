import type { Command } from 'commander';
import { openProject } from '../../app/open-project.js';
import { GRADES } from '../../model/workspace.js';
import { printable } from '../../report/printable.js';
import type { Io } from '../io.js';
import { configOption, langOption, oneOf, type ProjectFlags } from '../options.js';
import { deliver, type OutputFlags, openOutputs, withOutputOptions } from '../outputs.js';

interface ContractFlags extends ProjectFlags, OutputFlags {
  strict?: boolean;
}

export function validateContractsCommand(program: Command, io: Io): void {
  withOutputOptions(program.command('validate-contracts'))
    .description('stand in for validate-contracts.sh: contracts against source; writes contract-validation.md')
    .argument('[root]', 'the folder that holds .team/', '.')
    .option('--strict', 'make warnings errors')
    // Callers pass an unset shell variable as "", which the script took for no grade.
    .option(
      '--grade <S+|S|M|L>',
      "the grade (default: the workspace's own)",
      (written) => written && oneOf(GRADES)(written),
    )
    .addOption(langOption())
    .addOption(configOption())
    .action(async (root: string, flags: ContractFlags) => {
      const { runScripts } = await import('../../app/validate.js');
      const { strictly, writeContractReport } = await import('../../app/validate-contracts.js');
      const outputs = await openOutputs(flags);
      const project = await openProject({ ...flags, grade: flags.grade || undefined, cwd: io.cwd, paths: [root] });
      const checked = await runScripts(project, root, ['contracts']);
      const run = checked && flags.strict ? strictly(checked) : checked;
      if (run) return deliver(run, outputs, flags, io, writeContractReport(run, flags));
      io.stderr(`tracelint: no .team/ workspace in ${printable(root || '.')}; start one with "tracelint init"\n`);
      io.exitCode = 1;
    });
}
