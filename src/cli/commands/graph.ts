import type { Command } from 'commander';
import { loadGraphs } from '../../app/load-graphs.js';
import { openProject } from '../../app/open-project.js';
import { graphJson } from '../../views/graph-json.js';
import type { Io } from '../io.js';
import { oneOf, type ProjectFlags, withProjectOptions } from '../options.js';

export function graphCommand(program: Command, io: Io): void {
  withProjectOptions(program.command('graph'))
    .description('print every item and link that was read')
    .argument('[paths...]')
    .option('--format <json>', 'the form of the output', oneOf(['json']), 'json')
    .action(async (paths: string[], flags: ProjectFlags) => {
      const project = await openProject({ ...flags, cwd: io.cwd, paths });
      io.stdout(graphJson(loadGraphs(project, paths), project.cwd));
    });
}
