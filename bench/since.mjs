// What --since adds to a check, when every line is reformatted and one criterion in ten is edited. Run `npm run build` first.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { medianTimes } from './measure.mjs';
import { agentTeamsWorkspace } from './workload.mjs';

const ROUNDS = 3;
const GOALS = [25, 250, 1000];
const CLI = resolve('dist/cli.js');
const AUTHOR = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', '-c', 'commit.gpgsign=false'];

function write(folder, files, change) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), change(text));
  }
}

const edited = (text) =>
  text
    .replace(/^(\| AC-\d*0 \|.*) \|$/gm, '$1（已修改） |')
    .replaceAll(' | ', '  |  ')
    .replaceAll('\n', '\r\n');

for (const goals of GOALS) {
  const cwd = mkdtempSync(join(tmpdir(), 'tracelint-bench-'));
  const files = agentTeamsWorkspace(goals);
  try {
    write(cwd, files, (text) => text);
    for (const args of [['init'], ['add', '.'], [...AUTHOR, 'commit', '--message=Base']])
      execFileSync('git', args, { cwd, stdio: 'ignore' });
    write(cwd, files, edited);
    const [alone, since] = medianTimes(
      [
        { args: [CLI], cwd },
        { args: [CLI, '--since', 'HEAD'], cwd },
      ],
      ROUNDS,
    );
    console.log(`${goals * 4} AC: check ${alone.toFixed(0)} ms, with --since ${since.toFixed(0)} ms`);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
