import type { Command } from 'commander';
import { openProject } from '../../app/open-project.js';
import type { Io } from '../io.js';
import { type ProjectFlags, withProjectOptions } from '../options.js';

interface RenameFlags extends ProjectFlags {
  dryRun?: boolean;
}

export function renameCommand(program: Command, io: Io): void {
  withProjectOptions(program.command('rename'))
    .description('rename an ID everywhere in its workspace')
    .argument('<old>', 'the ID as it is')
    .argument('<new>', 'an unused ID of the same kind')
    .argument('[path]', 'the workspace, or a file of it (default: .)')
    .option('--dry-run', 'list the changes and write nothing')
    .action(async (oldId: string, newId: string, path: string | undefined, flags: RenameFlags) => {
      const { renameId } = await import('../../app/rename.js');
      const project = await openProject({ ...flags, cwd: io.cwd, paths: path === undefined ? [] : [path] });
      io.stdout(renameId(project, { oldId, newId, path, dryRun: flags.dryRun }));
    });
}
