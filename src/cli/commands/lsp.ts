import type { Command } from 'commander';
import type { Io } from '../io.js';
import { withProjectOptions } from '../options.js';
import { type QuestionFlags, withFindingOptions } from '../question-options.js';

export function lspCommand(program: Command, io: Io): void {
  withFindingOptions(withProjectOptions(program.command('lsp')))
    .description('run the language server on stdin and stdout')
    .option('--stdio', 'accepted because editors pass it; there is no other transport')
    .option('--clientProcessId <pid>', 'end when this process does')
    .action(async ({ config, lang, grade, phase, dialect, allowPlugins, baseline, results }: QuestionFlags) => {
      const { serve } = await import('../../lsp/server.js');
      serve({ cwd: io.cwd, config, lang, grade, phase, dialect, allowPlugins, baseline, results });
    });
}
