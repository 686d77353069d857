import type { Command } from 'commander';
import type { Run } from '../app/check.js';
import { makeReport } from '../app/make-report.js';
import { expectOneOf } from '../app/open-project.js';
import { absolutePath } from '../model/paths.js';
import { FORMATS } from '../report/formats.js';
import { printable } from '../report/printable.js';
import type { ReportFormat } from '../report/report.js';
import { type Io, usesColour } from './io.js';
import { maxWarningsOption, refuseEmptyFile, repeated } from './options.js';

export interface OutputFlags {
  format?: string[];
  maxWarnings?: number;
  quiet?: boolean;
  verbose?: boolean;
}

/** These have no place for remarks, which then go to stderr. */
const FOR_PROGRAMS = ['json', 'sarif', 'gitlab', 'junit'];

export interface Output {
  name: string;
  format: ReportFormat;
  /** Absent for stdout. */
  file?: string;
}

export function withOutputOptions(command: Command): Command {
  return command
    .option('--format <name[:file]>', `${Object.keys(FORMATS).join(', ')}; repeatable (default: text)`, repeated)
    .addOption(maxWarningsOption())
    .option('--quiet', 'show errors only')
    .option('--verbose', 'list each note in the text report');
}

/** The reports that were asked for. When all of them go to files, stdout still gets the text. */
export function openOutputs({ format = [] }: OutputFlags): Promise<Output[]> {
  const asked = format.map((written) => {
    const [, name = '', file] = /^([^:]*)(?::(.*))?$/s.exec(written) ?? [];
    expectOneOf('format', name, Object.keys(FORMATS));
    refuseEmptyFile(`--format ${written}`, file);
    return { name, file };
  });
  if (asked.every(({ file }) => file)) asked.push({ name: 'text', file: undefined });
  return Promise.all(
    asked.map(async ({ name, file }) => ({
      name,
      format: await (FORMATS[name] as () => Promise<ReportFormat>)(),
      file,
    })),
  );
}

/** Writes the reports and sets the exit code. */
export async function deliver(
  run: Run,
  outputs: readonly Output[],
  flags: OutputFlags,
  io: Io,
  remarks: readonly string[] = [],
): Promise<void> {
  const files = outputs.flatMap(({ name, file }) => (file ? { file, option: `--format ${name}:${file}` } : []));
  if (files.length > 0) (await import('../app/protect-inputs.js')).protectInputs(run.project, files);
  const report = makeReport(run, {
    maxWarnings: flags.maxWarnings,
    quiet: flags.quiet,
    verbose: flags.verbose,
    remarks,
  });
  for (const { format, file } of outputs) {
    if (file) (await import('../host/write.js')).writeOutput(absolutePath(io.cwd, file), format(report));
    else io.stdout(format({ ...report, colour: usesColour(io), columns: io.stdoutColumns ?? report.columns }));
  }
  if (outputs.every(({ name, file }) => file || FOR_PROGRAMS.includes(name))) {
    for (const remark of report.remarks) io.stderr(`${printable(remark)}\n`);
  }
  io.exitCode = report.passed ? 0 : 1;
}
