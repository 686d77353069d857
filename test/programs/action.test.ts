import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { attempt, sharedFolder, snapshotInto } from '../support/installing.js';
import { fixture, project, REPOSITORY } from '../support/project.js';

const read = (name) => readFileSync(join(REPOSITORY, name), 'utf8');
const action = parse(read('action.yml'));
// The first test to need the package builds it.
vi.setConfig({ testTimeout: 600_000 });

const source = sharedFolder();

beforeAll(() => {
  snapshotInto(source);
});

/** Runs the action's steps as GitHub documents its runner to: each in bash, until one fails. */
function runAction({ root }, inputs = {}) {
  const runner = project({ summary: '', output: '' });
  const inputValue = (_, name) => inputs[name] ?? action.inputs[name].default ?? '';
  let last = { code: 0, stdout: '', output: '' };
  for (const { run, env = {} } of action.runs.steps) {
    if (last.code !== 0) break;
    runner.write({ 'step.sh': run });
    const filled = Object.entries(env).map(([name, value]) => [
      name,
      value.replace(/\$\{\{ inputs\.([\w-]+) \}\}/, inputValue),
    ]);
    last = attempt(root, ['bash', '--noprofile', '--norc', '-eo', 'pipefail', runner.path('step.sh')], {
      ...Object.fromEntries(filled),
      GITHUB_ACTION_PATH: source,
      GITHUB_STEP_SUMMARY: runner.path('summary'),
      GITHUB_OUTPUT: runner.path('output'),
    });
  }
  return { ...last, summary: runner.read('summary'), outputs: runner.read('output') };
}

test('a failing gate annotates, writes the summary and leaves the SARIF file', () => {
  const repository = fixture('broken').commit();
  const { code, stdout, summary, outputs } = runAction(repository);
  expect(code).toBe(1);
  expect(stdout).toMatch(/^::error file=\.team\/spec-lite\.md,line=33,.*title=id\/undefined::TC-003 tests AC-040/m);
  expect(summary).toContain('## tracelint: FAIL');
  expect(outputs).toBe('sarif-file=tracelint.sarif\n');
  const { results } = JSON.parse(repository.read('tracelint.sarif')).runs[0];
  expect(results.map(({ ruleId }) => ruleId)).toContain('id/undefined');
});

test('grade, phase and the SARIF file are passed on', () => {
  const repository = fixture('library-loans').commit();
  const { code, summary, outputs } = runAction(repository, { grade: 'L', phase: '3', 'sarif-file': 'out/my.sarif' });
  expect(code).toBe(0);
  expect(summary).toContain('grade L (--grade) · phase 3 (--phase)');
  expect(outputs).toBe('sarif-file=out/my.sarif\n');
});

test('since adds what changed to the summary', () => {
  const repository = fixture('password-reset').commit();
  repository.edit('.team/spec-lite.md', 'after 30 minutes', 'after 10 minutes');
  const { code, stdout, summary } = runAction(repository, { since: 'main' });
  expect(code).toBe(0);
  expect(stdout).toContain('title=change/suspect::TC-005 is unchanged');
  expect(summary).toContain('### Changes since main');
});

test('a baseline, more arguments, and paths with spaces, one a line', async () => {
  const spec = fixture('broken').read('.team/spec-lite.md');
  const repository = project({ 'my app/spec-lite.md': spec, 'b/spec-lite.md': spec, 'c/spec-lite.md': spec }).commit();
  await repository.run('my app', 'b', '--baseline', 'known.json', '--update-baseline');
  const inputs = { paths: 'my app\r\n\n b\n', baseline: 'known.json', args: '--lang=zh\n--max-warnings\n0\n' };
  const { code, summary } = runAction(repository, inputs);
  expect(code).toBe(0);
  expect(summary).toMatch(/基线 known\.json.*\| b \|.*\| my app \|/s);
});

test.each(['paths', 'grade', 'phase', 'baseline', 'args'])('shell syntax in %s is only a bad value', (name) => {
  const repository = fixture('password-reset').commit();
  const { code, output, outputs } = runAction(repository, { [name]: '"; touch made; $(touch made)' });
  expect({ code, outputs }).toEqual({ code: 2, outputs: '' });
  expect(output).toContain('$(touch made)');
  expect(existsSync(repository.path('made'))).toBe(false);
});

test('the steps hold no expression and pass ShellCheck', () => {
  for (const { run } of action.runs.steps) {
    expect(run).not.toContain('${{');
    const { root } = project({ 'step.sh': `set -e\n${run}` });
    expect(attempt(root, ['shellcheck', '--shell=bash', 'step.sh'])).toMatchObject({ code: 0, output: '' });
  }
});

test('actionlint accepts the example workflow, and holds it to the inputs of the action', () => {
  const workflow = read('examples/github-workflow.yml');
  const lint = (text) => {
    const { root } = project({ '.github/workflows/specs.yml': text, 'action/action.yml': read('action.yml') }).commit();
    return attempt(root, ['actionlint']);
  };
  const local = workflow.replace('OWNER/tracelint@REF', './action');
  expect(lint(workflow)).toMatchObject({ code: 0, output: '' });
  expect(lint(local)).toMatchObject({ code: 0, output: '' });
  expect(lint(local.replace('phase:', 'stage:')).output).toContain('input "stage" is not defined');
});
