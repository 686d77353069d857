import { LIMITS } from '../model/limits.js';
import type { Finding } from '../model/result.js';
import { printable } from './printable.js';
import type { Report } from './report.js';
import { mostSevere } from './severest.js';
import { describeVerdict } from './verdict.js';

const COMMANDS = { error: 'error', warning: 'warning', note: 'notice' } as const;

function data(text: string): string {
  return printable(text).replaceAll('%', '%25');
}

function property(value: string | number): string {
  return data(String(value)).replaceAll(':', '%3A').replaceAll(',', '%2C');
}

function annotation(finding: Finding, report: Report): string {
  const { line, endLine, column, endColumn } = finding;
  const properties = {
    file: report.repositoryPath(finding.file),
    line,
    endLine,
    // GitHub takes columns only within one line.
    ...(line === endLine && { col: column, endColumn }),
    title: finding.rule,
  };
  const written = Object.entries(properties).map(([name, value]) => `${name}=${property(value)}`);
  // The log shows the message alone, so the place is repeated in it.
  const lines = [finding.message, finding.help, `${properties.file}:${line}:${column}`];
  return `::${COMMANDS[finding.severity]} ${written.join(',')}::${lines.map(data).join('%0A')}`;
}

/** Workflow commands, which GitHub Actions shows as annotations. */
export function formatGithub(report: Report): string {
  const lines = [
    ...mostSevere(report.result.findings, LIMITS.findingsPrinted).map((finding) => annotation(finding, report)),
    ...report.remarks.map(printable),
    `${report.passed ? 'PASS' : 'FAIL'}  ${describeVerdict(report)}`,
  ];
  return `${lines.join('\n')}\n`;
}
