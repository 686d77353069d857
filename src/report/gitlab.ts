import { toJson } from './json.js';
import type { Report } from './report.js';

const SEVERITIES = { error: 'major', warning: 'minor', note: 'info' } as const;

/** A GitLab Code Quality report. */
export function formatGitlab({ result, repositoryPath }: Report): string {
  return toJson(
    result.findings.map(({ message, rule, fingerprint, severity, file, line, endLine }) => ({
      description: message,
      check_name: rule,
      fingerprint,
      severity: SEVERITIES[severity],
      location: { path: repositoryPath(file), lines: { begin: line, end: endLine } },
    })),
  );
}
