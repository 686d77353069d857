// Each way to install that the docs give, with the commands taken from the pages.
import { copyFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { attempt, recipe, sharedFolder, snapshotInto, succeed } from '../support/installing.js';
import { fixture, project, REPOSITORY } from '../support/project.js';
import { TOOLCHAINS, toolchain } from '../support/toolchains.js';

vi.setConfig({ testTimeout: 600_000 });

const PAGE = 'docs/install.md';
const read = (name) => readFileSync(join(REPOSITORY, name), 'utf8');
const { version } = JSON.parse(read('package.json'));
const TARBALL = `tracelint-${version}.tgz`;
const OLDEST = ['npm 11', 'Node 20'];
const NEWEST = ['npm 12', 'the newest Node'];
const FAILED = { code: 1, stdout: expect.stringContaining('TC-003 tests AC-040') };

const scratch = sharedFolder();
const source = sharedFolder();
const tarball = join(source, TARBALL);
const bash = (script) => ['bash', '-e', '-c', script];
const firstBlock = (page, language) => read(page).split(`\`\`\`${language}\n`)[1].split('```')[0];

beforeAll(() => {
  snapshotInto(source);
  succeed(source, bash(recipe(PAGE, 'pack')), toolchain(...OLDEST, scratch));
});

/** A project with a faulty spec, and the tarball at its root. */
function userProject() {
  const user = fixture('broken').write({ 'package.json': '{ "name": "user", "private": true }' });
  copyFileSync(tarball, user.path(TARBALL));
  return user;
}

/** The two commands in a manager's row of the page's table. */
function rowOf(manager) {
  const rows = read(PAGE).matchAll(/^\| ([\w ]+?) *\| `(.+)` *\| `(.+)` *\|$/gm);
  const [, , add, run] = [...rows].find(([, name]) => manager.startsWith(name));
  return { add, run };
}

/** How the pages have each agent start the MCP server. */
function mcpCommands(root) {
  const page = read('docs/agents.md').replace(/\$\{workspaceFolder\}|\/path\/to\/project/g, root);
  const servers = [...page.matchAll(/^\{\n {2}"mcpServers".*?^\}$/gms)].map(
    ([text]) => JSON.parse(text).mcpServers.tracelint,
  );
  return [
    /^claude mcp add .* -- (.*)$/m.exec(page)[1],
    ...servers.map(({ command, args }) => [command, ...args].join(' ')),
  ];
}

const MCP_GREETING = JSON.stringify({
  jsonrpc: '2.0',
  id: 1,
  method: 'initialize',
  params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } },
});

describe.each(TOOLCHAINS)('%s under %s', (manager, node) => {
  const { add, run } = rowOf(manager);
  const isYarn4 = manager === 'Yarn 4';

  test('adds it to a project, where it runs', () => {
    const [env, { root }] = [toolchain(manager, node, scratch), userProject()];
    const [name, major] = manager.toLowerCase().split(' ');
    expect(succeed(root, [name, '--version'], env).split('.')[0]).toBe(major);
    succeed(root, bash(add), env);
    expect(attempt(root, bash(run), env)).toMatchObject(FAILED);
  });

  test("adds it with scripts off, and the agents' set-ups find it", () => {
    const [env, { root }] = [toolchain(manager, node, scratch), userProject()];
    if (isYarn4) succeed(root, bash(recipe(PAGE, 'yarn-node-modules')), env);
    succeed(root, bash(`${add} ${isYarn4 ? '--mode=skip-build' : '--ignore-scripts'}`), env);

    const send = (INPUT, command) =>
      attempt(root, bash(`echo "$INPUT" | ${command}`), { ...env, INPUT, CLAUDE_PROJECT_DIR: root });
    const [hook] = JSON.parse(firstBlock('docs/claude-code.md', 'json')).hooks.Stop[0].hooks;
    expect(send(JSON.stringify({ hook_event_name: 'Stop', cwd: root }), hook.command)).toMatchObject({
      code: 2,
      output: FAILED.stdout,
    });
    const served = mcpCommands(root).map((command) => JSON.parse(send(MCP_GREETING, command).stdout).result.serverInfo);
    expect(served).toMatchObject(Array(3).fill({ name: 'tracelint', version }));
  });
});

describe.each([OLDEST, NEWEST])('%s under %s', (manager, node) => {
  test('puts it on the path', () => {
    const [env, { root }] = [toolchain(manager, node, scratch), userProject()];
    expect(succeed(root, bash(recipe(PAGE, 'global')), env).split('\n')).toContain(version);
    expect(attempt(root, [join(env.npm_config_prefix, 'bin/tracelint')], env)).toMatchObject(FAILED);
  });

  test('runs the GitLab job, which fails on a broken spec and leaves its reports', () => {
    const { script, artifacts } = parse(read('examples/gitlab-ci.yml')).tracelint;
    const user = userProject().commit();
    expect(attempt(user.root, bash(script.join('\n')), toolchain(manager, node, scratch))).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^FAIL /m),
    });
    const issues = JSON.parse(user.read(artifacts.reports.codequality));
    expect(issues.map((issue) => issue.check_name)).toContain('id/undefined');
    expect(user.read(artifacts.reports.junit)).toContain('<failure');
  });
});

// The oldest pair packs the tarball above, and builds the action in action.test.ts.
describe('a clone under npm 12 and the newest Node', () => {
  const clone = sharedFolder();
  const [setUp, check] = firstBlock('README.md', 'sh').split('\n')[0].split(' && ');
  // Installing the dependencies takes half a minute, so it is done once, and npm only rehearses it after that.
  const reusingDependencies = (script) => bash(script.replace('npm ci', 'npm ci --dry-run'));

  beforeAll(() => {
    succeed(clone, ['git', 'clone', '--quiet', source, '.']);
    succeed(clone, bash(setUp), toolchain(...NEWEST, scratch));
  });

  function unbuilt() {
    rmSync(join(clone, 'dist'), { recursive: true, force: true });
    return toolchain(...NEWEST, scratch);
  }

  test("is set up by the README's first command, which the Chinese quick start shares", () => {
    expect(attempt(clone, bash(check), toolchain(...NEWEST, scratch)).stdout).toMatch(/^(?:PASS|FAIL) /m);
    expect(firstBlock('docs/quick-start.zh.md', 'sh').split(' && ')[0]).toBe(setUp);
  });

  test('packs a tarball that also runs under Node 20', () => {
    succeed(clone, reusingDependencies(recipe(PAGE, 'pack')), unbuilt());
    const env = toolchain(...OLDEST, scratch);
    succeed(clone, bash(recipe(PAGE, 'global')), env);
    expect(attempt(fixture('broken').root, [join(env.npm_config_prefix, 'bin/tracelint')], env)).toMatchObject(FAILED);
  });

  test("is built by the action's first step", () => {
    const env = { ...unbuilt(), GITHUB_ACTION_PATH: clone };
    succeed(scratch, reusingDependencies(parse(read('action.yml')).runs.steps[0].run), env);
    expect(attempt(fixture('broken').root, ['node', join(clone, 'dist/cli.js')], env)).toMatchObject(FAILED);
  });
});

const pack = (folder) => join(folder, succeed(folder, ['npm', 'pack', '--silent']).trim());

const CONSUMER = `
import { check, type Finding, UsageError } from 'tracelint';

const { findings } = await check({ paths: ['.team'], grade: 'M' });
const first: Finding | undefined = findings.find(({ rule }) => rule === 'id/undefined');
// @ts-expect-error a line is a number, so this fails unless the types are real
const line: string | undefined = first?.line;
const refusal = await check({ paths: ['absent'] }).catch((error) => error instanceof UsageError);
console.log(first?.id, line, refusal);
`;

describe('the installed package', () => {
  const home = sharedFolder();
  const command = join(home, 'node_modules/.bin/tracelint');

  beforeAll(() => {
    writeFileSync(join(home, 'package.json'), '{ "private": true, "type": "module" }');
    succeed(home, ['npm', 'install', tarball], toolchain(...OLDEST, scratch));
  });

  test('it checks a workspace', () => {
    expect(succeed(fixture('library-loans').root, [command])).toMatch(/^PASS /m);
    expect(attempt(fixture('broken').root, [command])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('TC-003 tests AC-040'),
    });
  });

  test('it has the licences of what it bundles', () => {
    expect(existsSync(join(home, 'node_modules/tracelint/dist/THIRD-PARTY-NOTICES.txt'))).toBe(true);
  });

  test('it explains a rule', () => {
    expect(succeed(home, [command, 'explain', 'id/gap'])).toContain('Why');
  });

  test('it starts a workspace that it then finds', () => {
    const { root, read } = project();
    succeed(root, [command, 'init', '--grade', 'L']);
    expect(read('.team/spec.md')).toContain('G-001');
    const { workspaces } = JSON.parse(attempt(root, [command, '--format', 'json']).stdout);
    expect(workspaces).toMatchObject([{ root: '.team', grade: 'L' }]);
  });

  test('the library imports, with types that need no other package', () => {
    const compilerOptions = { strict: true, module: 'nodenext', target: 'es2023', types: [] };
    writeFileSync(join(home, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['consumer.ts'] }));
    writeFileSync(join(home, 'consumer.ts'), CONSUMER);
    succeed(home, ['node', join(REPOSITORY, 'node_modules/typescript/bin/tsc')]);
    expect(succeed(fixture('broken').root, ['node', join(home, 'consumer.js')])).toMatch(/^AC-040 \d+ true\n$/);
  });
});

test("a team's package, with a shared configuration and a typed plugin, gates another project", () => {
  const team = project();
  cpSync(join(REPOSITORY, 'examples/house-package'), team.root, { recursive: true });
  succeed(team.root, ['npm', 'install', '--no-save', tarball]);
  succeed(team.root, ['node', join(REPOSITORY, 'node_modules/typescript/bin/tsc')]);
  succeed(team.root, ['npm', 'test']);
  const shipped = readdirSync(team.path('node_modules/tracelint'), { recursive: true });
  expect(
    shipped
      .filter((name) => name.endsWith('.d.ts'))
      .map((name) => basename(name, '.d.ts'))
      .sort(),
  ).toEqual(['errors', 'graph-data', 'index', 'language', 'plugin', 'result', 'testing']);

  const user = project({
    'package.json': '{ "private": true }',
    'tracelint.config.yaml': 'extends: [acme-spec-rules]\nrules:\n  acme/workload: [error, { max: 1 }]\n',
    'docs/requirements.md':
      '## Requirements\n\n- REQ-1: Borrow\n  - Owner: Ann\n- REQ-2: Renew\n  - Owner: Ann\n- REQ-3: Hold\n',
  });
  succeed(user.root, ['npm', 'install', tarball, pack(team.root)]);
  const tracelint = (...args) => attempt(user.root, [user.path('node_modules/.bin/tracelint'), ...args]);
  expect(tracelint()).toMatchObject({ code: 2, output: expect.stringContaining('--allow-plugins') });
  expect(tracelint('--allow-plugins')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/Ann owns 2 goals.*REQ-3 has no Owner/s),
  });
  user.edit('docs/requirements.md', 'Ann\n- REQ-3: Hold\n', 'Bo\n- REQ-3: Hold\n  - Owner: Cy\n');
  expect(tracelint('--allow-plugins').code).toBe(0);
});
