import type { Command } from 'commander';
import type { Io } from '../io.js';
import { formatOption, withProjectOptions } from '../options.js';
import { openQuestion, type QuestionFlags, withFindingOptions } from '../question-options.js';

export function statusCommand(program: Command, io: Io): void {
  withFindingOptions(withProjectOptions(program.command('status')))
    .description('show the tasks, coverage, tests and findings of each feature, the worst first')
    .argument('[paths...]', 'folders to search, or files of a workspace (default: .)')
    .addOption(formatOption('text'))
    .action(async (paths: string[], flags: QuestionFlags) => {
      const { answerStatus } = await import('../../app/answers.js');
      const { project, question } = await openQuestion(paths, flags, io);
      io.stdout(await answerStatus(project, question));
    });
}
