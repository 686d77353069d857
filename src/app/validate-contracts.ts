import { hasIdSystem } from '../dialects/agent-teams/grade.js';
import { writeOutput } from '../host/write.js';
import { absolutePath, joinPath, relativePath } from '../model/paths.js';
import type { Finding } from '../model/result.js';
import { formatContractValidation } from '../report/contract-validation.js';
import { sourceSurvey } from '../source/facts.js';
import { type Run, withFindings } from './check.js';
import { protectInputs } from './protect-inputs.js';

const REPORT = 'reviews/contract-validation.md';
const ABOUT_DOCUMENTS = /^doc\/(?:missing|empty|unreadable)$/;

const WRITTEN = { en: 'wrote ', zh: '已生成 ' };
const SKIPPED = { en: 'contracts are not checked at grades S and S+', zh: 'S 和 S+ 级不校验契约' };

/** The same run, with each warning an error. */
export function strictly(run: Run): Run {
  const findings = run.result.findings.map(
    (each): Finding => (each.severity === 'warning' ? { ...each, severity: 'error' } : each),
  );
  return withFindings(run, findings);
}

/** Writes contract-validation.md for a run that judged one workspace's contracts, and says what it did. */
export function writeContractReport({ project, graphs: [graph], result }: Run, { strict = false } = {}): string[] {
  const { cwd, settings } = project;
  if (!graph || !hasIdSystem(graph.workspace.grade?.value ?? 'M')) return [SKIPPED[settings.lang]];
  const isAboutContracts = ({ rule, file, message }: Finding): boolean =>
    rule.startsWith('contract/') ||
    (ABOUT_DOCUMENTS.test(rule) &&
      /contracts\.md|spec-lite\.md/i.test(`${graph.nameOf(absolutePath(cwd, file))} ${message}`));
  const path = joinPath(graph.workspace.root, REPORT);
  const survey = graph.workspace.facts.get(sourceSurvey);
  const findings = result.findings.filter(isAboutContracts);
  // An earlier report is one of the workspace's reviews, and so was read.
  project.filesRead.delete(path);
  protectInputs(project, [{ file: path, option: REPORT }]);
  writeOutput(path, formatContractValidation({ survey, findings, strict, lang: settings.lang }));
  return [WRITTEN[settings.lang] + relativePath(cwd, path)];
}
