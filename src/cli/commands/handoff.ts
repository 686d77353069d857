import type { Command } from 'commander';
import { checkHandoff } from '../../app/check-handoff.js';
import { openProject } from '../../app/open-project.js';
import { decode } from '../../host/disk.js';
import type { Io } from '../io.js';
import { type ProjectFlags, withProjectOptions } from '../options.js';
import { deliver, type OutputFlags, openOutputs, withOutputOptions } from '../outputs.js';

interface HandoffFlags extends ProjectFlags, OutputFlags {
  template?: string;
}

export function handoffCommand(program: Command, io: Io): void {
  withOutputOptions(withProjectOptions(program.command('handoff')))
    .description('check one handoff or report')
    .argument('<file>', 'a file, or - for standard input')
    .option('--template <name>', 'the template that is expected, such as task, qa-fail or executor')
    .action(async (file: string, flags: HandoffFlags) => {
      const outputs = await openOutputs(flags);
      const project = await openProject({ ...flags, cwd: io.cwd, paths: file === '-' ? [] : [file] });
      const source = file === '-' ? { message: decode(await io.stdin()) } : { file };
      await deliver(await checkHandoff(project, source, flags.template), outputs, flags, io);
    });
}
