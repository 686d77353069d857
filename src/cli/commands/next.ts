import type { Command } from 'commander';
import type { Io } from '../io.js';
import { formatOption, withProjectOptions } from '../options.js';
import { openQuestion, type QuestionFlags } from '../question-options.js';

export function nextCommand(program: Command, io: Io): void {
  withProjectOptions(program.command('next'))
    .description('list the open tasks that wait for nothing')
    .argument('[path]', 'a folder to search, or a file of a workspace (default: .)')
    .addOption(formatOption('text'))
    .action(async (path: string | undefined, flags: QuestionFlags) => {
      const { answerNext } = await import('../../app/answers.js');
      const { project, question } = await openQuestion([path], flags, io);
      io.stdout(await answerNext(project, question));
    });
}
