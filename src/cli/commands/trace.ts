import type { Command } from 'commander';
import type { Io } from '../io.js';
import { formatOption, withProjectOptions } from '../options.js';
import { openQuestion, type QuestionFlags } from '../question-options.js';
import { resultsOption } from '../results-option.js';

export function traceCommand(program: Command, io: Io): void {
  withProjectOptions(program.command('trace'))
    .description('show everything upstream and downstream of one item')
    .argument('<id>', 'an ID, or the title of an item that has none')
    .argument('[path]', 'its workspace (default: .)')
    .addOption(formatOption('text'))
    .addOption(resultsOption())
    .action(async (id: string, path: string | undefined, flags: QuestionFlags) => {
      const { answerTrace } = await import('../../app/answers.js');
      const { project, question } = await openQuestion([path], flags, io);
      io.stdout(await answerTrace(project, id, question));
    });
}
