import { Argument, type Command } from 'commander';
import { openProject } from '../../app/open-project.js';
import type { ScriptName } from '../../dialects/agent-teams/scripts.js';
import { fill } from '../../model/language.js';
import { GRADES, type Grade, PHASES } from '../../model/workspace.js';
import { printable } from '../../report/printable.js';
import type { Io } from '../io.js';
import { configOption, langOption, oneOf, type ProjectFlags } from '../options.js';
import { deliver, type OutputFlags, openOutputs, withOutputOptions } from '../outputs.js';

type ScriptFlags = ProjectFlags & OutputFlags;
type Phase = 1 | 2 | 3 | 4 | 5 | 'all';

const SCRIPTS_OF_PHASE: Partial<Record<Phase, ScriptName[]>> = {
  2: ['spec'],
  3: ['designAtL', 'testcases'],
  5: ['designAtL', 'contracts'],
  all: ['spec', 'testcases', 'contracts'],
};

const NO_WORKSPACE = {
  en: 'no .team/ workspace in {root}; start one with "tracelint init"',
  zh: '{root} 中没有 .team/ 工作区；可运行「tracelint init」新建',
};

/** Callers pass an unset shell variable as "", which the scripts took for no argument. */
function emptyOrOneOf(valid: readonly (string | number)[]): (written: string) => string | number {
  return (written) => written && oneOf(valid)(written);
}

function optionalArgument(name: string, description: string, valid: readonly (string | number)[]): Argument {
  return new Argument(`[${name}]`, description).argParser(emptyOrOneOf(valid));
}

function scriptCommand(program: Command, name: string, description: string): Command {
  return withOutputOptions(program.command(name))
    .description(description)
    .argument('[root]', 'the folder that holds .team/', '.')
    .addArgument(optionalArgument('grade', "S+, S, M or L (default: the workspace's own)", GRADES))
    .addOption(langOption())
    .addOption(configOption());
}

/** As with the scripts, a root with no workspace is a failure and not a mistake in the call. */
async function perform(
  io: Io,
  root: string,
  grade: Grade | '' | undefined,
  flags: ScriptFlags & { strict?: boolean },
  scripts: readonly ScriptName[] | number,
): Promise<void> {
  const { runGate, runScripts } = await import('../../app/validate.js');
  const outputs = await openOutputs(flags);
  const project = await openProject({ ...flags, grade: grade || undefined, cwd: io.cwd, paths: [root] });
  const checked = await (typeof scripts === 'number'
    ? runGate(project, root, scripts)
    : runScripts(project, root, scripts));
  if (checked) {
    const { strictly, writeContractReport } = await import('../../app/validate-contracts.js');
    const run = flags.strict ? strictly(checked) : checked;
    const judgedContracts = typeof scripts !== 'number' && scripts.includes('contracts');
    return deliver(run, outputs, flags, io, judgedContracts ? writeContractReport(run, flags) : []);
  }
  const { lang } = project.settings;
  io.stderr(`tracelint: ${printable(fill(NO_WORKSPACE[lang], { root: root || '.' }, lang))}\n`);
  io.exitCode = 1;
}

export function validateCommands(program: Command, io: Io): void {
  scriptCommand(program, 'validate-all', 'stand in for validate-all.sh: the three scripts, or those of one phase')
    .addArgument(optionalArgument('phase', '1 to 5, or all (default: all)', [...PHASES, 'all']))
    .action((root: string, grade: Grade | '' | undefined, phase: Phase | '' | undefined, flags: ScriptFlags) =>
      perform(io, root, grade, flags, SCRIPTS_OF_PHASE[phase || 'all'] ?? Number(phase)),
    );
  scriptCommand(
    program,
    'validate-spec',
    'stand in for validate-spec.sh: documents, IDs, coverage and decisions',
  ).action((root: string, grade: Grade | '' | undefined, flags: ScriptFlags) =>
    perform(io, root, grade, flags, ['spec']),
  );
  scriptCommand(program, 'validate-testcases', 'stand in for validate-testcases.sh: fields, balance and links').action(
    (root: string, grade: Grade | '' | undefined, flags: ScriptFlags) => perform(io, root, grade, flags, ['testcases']),
  );
  withOutputOptions(program.command('validate-contracts'))
    .description('stand in for validate-contracts.sh: contracts against source; writes contract-validation.md')
    .argument('[root]', 'the folder that holds .team/', '.')
    .option('--strict', 'make warnings errors')
    .option('--grade <S+|S|M|L>', "the grade (default: the workspace's own)", emptyOrOneOf(GRADES))
    .addOption(langOption())
    .addOption(configOption())
    .action((root: string, flags: ScriptFlags) => perform(io, root, flags.grade, flags, ['contracts']));
}
