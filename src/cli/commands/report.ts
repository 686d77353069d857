import type { Command } from 'commander';
import { checkGraphs, surveyByScope } from '../../app/check.js';
import { loadOrInferGraphs } from '../../app/load-graphs.js';
import { openProject } from '../../app/open-project.js';
import { withBaseline } from '../../app/with-baseline.js';
import { UsageError } from '../../model/errors.js';
import type { Io } from '../io.js';
import {
  baselineOption,
  fieldsOption,
  maxWarningsOption,
  type ProjectFlags,
  refuseEmptyFile,
  sinceOption,
  withProjectOptions,
} from '../options.js';
import { refuseExpandedResults, resultsOption } from '../results-option.js';

interface ReportFlags extends ProjectFlags {
  output: string;
  results?: string[];
  fields?: string[];
  since?: string;
  baseline?: string;
  maxWarnings?: number;
}

export function reportCommand(program: Command, io: Io): void {
  withProjectOptions(program.command('report'))
    .description('check, and write the result as one HTML page')
    .argument('[paths...]', 'folders to search, or files of a workspace (default: .)')
    .requiredOption('--output <file>', 'the page to write')
    .addOption(fieldsOption())
    .addOption(resultsOption())
    .addOption(sinceOption())
    .addOption(baselineOption())
    .addOption(maxWarningsOption())
    .action(async (paths: string[], flags: ReportFlags) => {
      refuseEmptyFile('--output', flags.output);
      // As in `report --output .team/spec.md`, where the page's name was forgotten.
      if (/\.md$/i.test(flags.output))
        throw new UsageError({
          en: `--output ${flags.output} would put HTML in a Markdown file`,
          zh: `--output ${flags.output} 会把 HTML 写入 Markdown 文件`,
        });
      refuseExpandedResults(paths, flags.results);
      const project = await openProject({ ...flags, cwd: io.cwd, paths });
      const graphs = await loadOrInferGraphs(project, paths, { needsCertainty: flags.since !== undefined });
      await surveyByScope(project, graphs, { results: flags.results, evidence: true });
      const checked = await checkGraphs(project, graphs, { since: flags.since, paths });
      const { run, remarks } = await withBaseline(checked, flags.baseline);
      const report = (await import('../../app/make-report.js')).makeReport(run, { ...flags, remarks });
      const extras = (await import('../../app/page-extras.js')).pageExtrasOf(run, flags);
      const { reportPage, pageNotice } = await import('../../views/page.js');
      const { writeProtected } = await import('../../app/protect-inputs.js');
      writeProtected(project, flags.output, reportPage(report, graphs, project, extras));
      io.stderr(pageNotice(report, flags.output));
      io.exitCode = report.passed ? 0 : 1;
    });
}
