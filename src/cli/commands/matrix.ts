import type { Command } from 'commander';
import type { MatrixRequest } from '../../app/matrix.js';
import { openProject } from '../../app/open-project.js';
import { UsageError } from '../../model/errors.js';
import type { Io } from '../io.js';
import { fieldsOption, oneOf, type ProjectFlags, refuseEmptyFile, withProjectOptions } from '../options.js';
import { refuseExpandedResults, resultsOption } from '../results-option.js';

const FORMATS = ['markdown', 'csv'] as const;

interface MatrixFlags extends ProjectFlags, MatrixRequest {
  write?: boolean;
}

export function matrixCommand(program: Command, io: Io): void {
  withProjectOptions(program.command('matrix'))
    .description('print the traceability matrix of a workspace')
    .argument('[path]', 'the workspace (default: .)')
    .option(`--format <${FORMATS.join('|')}>`, 'the form of the output', oneOf(FORMATS), 'markdown')
    .option('--output <file>', 'write the matrix to this file, and not to stdout')
    .option('--write', "update the table and the figures in the workspace's traceability.md")
    .option('--all', 'put every workspace under the path in one table')
    .addOption(fieldsOption())
    .addOption(resultsOption())
    .action(async (path: string | undefined, flags: MatrixFlags) => {
      const { format, output, write } = flags;
      refuseEmptyFile('--output', output);
      if (write && (format !== 'markdown' || output))
        throw new UsageError({
          en: '--write updates traceability.md; for any other file, use --output without it',
          zh: '--write 更新 traceability.md；要写其他文件，请只用 --output',
        });
      if (write && flags.results)
        throw new UsageError({
          en: '--write records no test results; use --output with --results',
          zh: '--write 不记录测试结果；请将 --results 与 --output 一起使用',
        });
      if (write && (flags.all || flags.fields))
        throw new UsageError({
          en: "--write keeps one traceability.md's own columns; use --output with --all or --fields",
          zh: '--write 只更新一份 traceability.md 并保留其原有的列；请将 --all 或 --fields 与 --output 一起使用',
        });
      const paths = path === undefined ? [] : [path];
      refuseExpandedResults(paths, flags.results);
      const project = await openProject({ ...flags, cwd: io.cwd, paths });
      if (write) {
        const { writeMatrix } = await import('../../app/write-matrix.js');
        return io.stdout(`${writeMatrix(project, path).join('\n')}\n`);
      }
      const text = await (await import('../../app/matrix.js')).matrixText(project, paths, flags);
      if (!output) return io.stdout(text);
      (await import('../../app/protect-inputs.js')).writeProtected(project, output, text);
    });
}
