import type { Command } from 'commander';
import { openProject } from '../../app/open-project.js';
import { type Io, usesColour } from '../io.js';
import { configOption, formatOption, langOption, type ProjectFlags } from '../options.js';

export function planCommand(program: Command, io: Io): void {
  program
    .command('plan')
    .description('put the tasks in batches that can run side by side')
    .argument('[path]', 'the workspace, or a folder that holds one (default: .)')
    .addOption(formatOption('text'))
    .addOption(langOption())
    .addOption(configOption())
    .action(async (path: string | undefined, flags: ProjectFlags & { format: string }) => {
      const [{ planTasks }, { isSound }, { planJson, planText }] = await Promise.all([
        import('../../app/plan.js'),
        import('../../graph/plan.js'),
        import('../../views/plan.js'),
      ]);
      const project = await openProject({ ...flags, cwd: io.cwd, paths: path === undefined ? [] : [path] });
      const { graph, plan } = planTasks(project, path);
      const { cwd, settings } = project;
      io.stdout(
        flags.format === 'json'
          ? planJson(plan, graph, cwd)
          : planText(plan, graph, cwd, settings.lang, usesColour(io)),
      );
      io.exitCode = isSound(plan) ? 0 : 1;
    });
}
