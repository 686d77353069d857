import type { Command } from 'commander';
import type { Io } from '../io.js';
import { formatOption, withProjectOptions } from '../options.js';
import { openQuestion, type QuestionFlags, withFindingOptions } from '../question-options.js';

export function contextCommand(program: Command, io: Io): void {
  withFindingOptions(withProjectOptions(program.command('context')))
    .description('print what is needed to do or review one item')
    .argument('<id>', 'an ID, or the title of an item that has none')
    .argument('[path]', 'its workspace (default: .)')
    .addOption(formatOption('markdown'))
    .action(async (id: string, path: string | undefined, flags: QuestionFlags) => {
      const { answerContext } = await import('../../app/answers.js');
      const { project, question } = await openQuestion([path], flags, io);
      io.stdout(await answerContext(project, id, question));
    });
}
