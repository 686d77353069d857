import type { Command } from 'commander';
import { decode } from '../../host/disk.js';
import type { Io } from '../io.js';
import { baselineOption, type ProjectFlags, withProjectOptions } from '../options.js';
import { resultsOption } from '../results-option.js';

const TELLS_THE_AGENT = 2;

const EXIT_CODES = `
Exit codes, as Claude Code reads them:
  0  clean, or the event is of no concern
  1  could not check; the agent is not held up
  2  errors, which the agent reads on stderr`;

export function hookCommand(program: Command, io: Io): void {
  withProjectOptions(program.command('hook'))
    .description('answer a Claude Code PostToolUse, Stop or SubagentStop event, given as JSON on standard input')
    .addOption(baselineOption())
    .addOption(resultsOption())
    .addHelpText('after', EXIT_CODES)
    .action(async (flags: ProjectFlags & { baseline?: string; results?: string[] }) => {
      const { readEvent } = await import('../../app/hook/event.js');
      const { respond } = await import('../../app/hook/respond.js');
      const event = readEvent(decode(await io.stdin()), io.cwd);
      const feedback = event && (await respond(event, flags));
      if (!feedback) return;
      io.stderr(feedback);
      io.exitCode = TELLS_THE_AGENT;
    });
}
