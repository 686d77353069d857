import { groupBy } from '../model/collections.js';
import type { Finding } from '../model/result.js';
import { printable } from './printable.js';
import type { Report } from './report.js';
import { describeVerdict } from './verdict.js';

interface TestCase {
  name: string;
  file?: string;
  /** Present when the case fails. */
  failure?: { type: string; message: string };
  lines: string[];
}

interface Suite {
  name: string;
  cases: TestCase[];
}

// XML has no way to write these, even as references.
const NOT_XML = /[\p{Cs}\ufffe\uffff]/gu;

function xml(text: string): string {
  return (
    printable(text)
      .replace(NOT_XML, '\ufffd')
      .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
      // Jenkins and GitLab attach the file that such a mark names.
      .replace(/\[(?=\[ATTACHMENT\|)/g, '［')
  );
}

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .map(([name, value]) => (value === undefined ? '' : ` ${name}="${xml(String(value))}"`))
    .join('');
}

function counts(cases: readonly TestCase[]): Record<string, number> {
  return { tests: cases.length, failures: cases.filter(({ failure }) => failure).length, errors: 0 };
}

function findingCase(finding: Finding, report: Report): TestCase {
  const { rule, id, severity, message, help, line, column, fingerprint } = finding;
  const file = report.repositoryPath(finding.file);
  const { maxWarnings = Number.POSITIVE_INFINITY, result } = report;
  const fails = severity === 'error' || (severity === 'warning' && result.summary.warnings > maxWarnings);
  return {
    // The fingerprint makes the name unique, and keeps the test's history together while lines move.
    name: `${rule}${id === undefined ? '' : ` ${id}`} (${fingerprint.slice(0, 12)})`,
    file,
    failure: fails ? { type: severity, message } : undefined,
    lines: [`${file}:${line}:${column}: ${severity}: ${message}`, help],
  };
}

function suitesOf(report: Report): Suite[] {
  const { findings } = report.result;
  const suites = [...groupBy(findings, ({ workspace }) => workspace)].map(([root, group]) => ({
    name: report.repositoryPath(root),
    cases: group.map((finding) => findingCase(finding, report)),
  }));
  if (suites.some(({ cases }) => cases.some(({ failure }) => failure))) return suites;
  // Readers take a report with no case for a fault, and --quiet may hide the warnings that fail the run.
  const message = describeVerdict(report);
  const failure = report.passed ? undefined : { type: 'warning', message };
  return [...suites, { name: 'tracelint', cases: [{ name: 'check', failure, lines: [...report.remarks, message] }] }];
}

function caseXml({ name, file, failure, lines }: TestCase, classname: string): string {
  const text = lines.map(xml).join('\n');
  const body = failure ? `<failure${attributes(failure)}>${text}</failure>` : `<system-out>${text}</system-out>`;
  return `    <testcase${attributes({ name, classname, file })}>\n      ${body}\n    </testcase>\n`;
}

function suiteXml({ name, cases }: Suite): string {
  const inner = cases.map((each) => caseXml(each, name)).join('');
  return `  <testsuite${attributes({ name, ...counts(cases) })}>\n${inner}  </testsuite>\n`;
}

/** One test case for each finding. Those that fail the run are failures. */
export function formatJunit(report: Report): string {
  const suites = suitesOf(report);
  const totals = attributes({ name: 'tracelint', ...counts(suites.flatMap(({ cases }) => cases)) });
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites${totals}>\n${suites.map(suiteXml).join('')}</testsuites>\n`;
}
