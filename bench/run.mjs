// Prints each speed target beside what this machine measures. `--others` also installs and times two other linters.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { keystrokeTime } from './editor.mjs';
import { median, medianTimes, peakMegabytes, runNode } from './measure.mjs';
import { installOthers } from './others.mjs';
import { PAST_THE_LIMITS } from './past-the-limits.mjs';
import { agentTeamsWorkspace, faultyWorkspace, kiroSpec } from './workload.mjs';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const PLAIN_REMARK = fileURLToPath(new URL('plain-remark.mjs', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'tracelint-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

function checkOf(files, status = 0) {
  const cwd = mkdtempSync(join(scratch, 'work-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  return { cwd, args: [CLI, '--max-warnings', '0'], statuses: [status] };
}

const ms = (time) => `${Math.round(time).toLocaleString('en')} ms`;
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const verdict = (value, limit) => (value <= limit ? 'met' : 'missed');

function ratioRow(work, time, against, base, limit) {
  row(
    work,
    ms(time),
    `${against}, ${ms(base)}`,
    `${(time / base).toFixed(2)}×`,
    `${limit}×, ${verdict(time / base, limit)}`,
  );
}

function startUp(small) {
  const { NODE_EXTRA_CA_CERTS, ...bare } = process.env;
  const environments = NODE_EXTRA_CA_CERTS ? { ', with `NODE_EXTRA_CA_CERTS`': process.env, '': bare } : { '': bare };
  for (const [remark, env] of Object.entries(environments)) {
    const [idle, time] = medianTimes(
      [
        { args: ['-e', '0'], env },
        { ...small, env },
      ],
      31,
    );
    ratioRow(`5 goals${remark}`, time, '`node -e 0`', idle, 3);
  }
  // Node reads those certificates at every start, which would flatter the ratios that follow.
  delete process.env.NODE_EXTRA_CA_CERTS;
}

function growth(work, large, against, small) {
  const [time, base] = medianTimes([large, small], 3);
  ratioRow(work, time, against, base, 11);
}

async function targets(small, medium) {
  startUp(small);
  const [cold] = medianTimes([medium], 7);
  const keystroke = await keystrokeTime([CLI], medium.cwd);
  const remark = median([1, 2, 3].map(() => Number(runNode({ ...medium, args: [PLAIN_REMARK] }, 'pipe').stdout)));
  ratioRow('250 goals (1 MB)', cold, 'plain remark', remark, 0.4);
  ratioRow('Keystroke to diagnostics', keystroke, 'a cold check', cold, 0.15);
  const large = checkOf(agentTeamsWorkspace(2500));
  growth('2,500 goals (10 MB)', large, '250 goals', medium);
  const peak = peakMegabytes(large);
  row('2,500 goals, peak memory', `${Math.round(peak)} MB`, '', '', `512 MB, ${verdict(peak, 512)}`);
  growth('2,500 goals full of faults', checkOf(faultyWorkspace(2500), 1), '250', checkOf(faultyWorkspace(250), 1));
  growth('8,000 Kiro tasks', checkOf(kiroSpec(8000)), '800', checkOf(kiroSpec(800)));
}

function refusals() {
  const commands = PAST_THE_LIMITS.map(({ file, content }) => ({
    ...checkOf({ ...agentTeamsWorkspace(2), [file]: content() }, 1),
    args: ['--max-old-space-size=512', CLI],
  }));
  const slowest = Math.max(...medianTimes(commands, 3));
  row(`Slowest of ${commands.length} refusals`, ms(slowest), '', '', `2,000 ms, ${verdict(slowest, 2000)}`);
}

function others(workloads) {
  console.log('\n| Program | 5 goals | 250 goals |\n|---|---|---|');
  for (const [name, args] of Object.entries({ tracelint: [CLI], ...installOthers(join(scratch, 'others')) })) {
    const commands = workloads.map(({ cwd }) => ({ cwd, args, statuses: [0, 1] }));
    row(name, ...medianTimes(commands, 3).map(ms));
  }
}

const workloads = [5, 250].map((goals) => checkOf(agentTeamsWorkspace(goals)));
console.log(`Node ${process.version}, ${availableParallelism()} cores\n`);
console.log('| Work | Measured | Against | Ratio | Target |\n|---|---|---|---|---|');
await targets(...workloads);
refusals();
if (process.argv.includes('--others')) others(workloads);
