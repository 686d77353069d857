import type { Command } from 'commander';
import { pages } from '../../../rules/pages.generated.js';
import { UsageError } from '../../model/errors.js';
import { nearest } from '../../model/nearest.js';
import type { Io } from '../io.js';
import { langOption } from '../options.js';

export function explainCommand(program: Command, io: Io): void {
  program
    .command('explain')
    .description("print a rule's page")
    .argument('<rule>', 'a name such as id/gap')
    .addOption(langOption().hideHelp())
    .action((name: string) => {
      if (!Object.hasOwn(pages, name)) {
        const near = nearest(name, Object.keys(pages));
        throw new UsageError(
          `unknown rule "${name}"; ${near ? `did you mean ${near}?` : '"tracelint rules" lists them'}`,
        );
      }
      io.stdout(pages[name] as string);
    });
}
