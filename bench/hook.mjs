// What the Claude Code hook costs after a write, beside the command's own start-up. Run `npm run build` first.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { median } from './measure.mjs';

const ROUNDS = 41;
const CLI = resolve('dist/cli.js');

function afterWriting(fixture, file) {
  const cwd = resolve('fixtures', fixture);
  const event = {
    hook_event_name: 'PostToolUse',
    cwd,
    tool_name: 'Write',
    tool_input: { file_path: `${cwd}/${file}` },
  };
  return { args: [CLI, 'hook'], input: JSON.stringify(event) };
}

const COMMANDS = {
  'node -e 0': { args: ['-e', '0'] },
  'tracelint --version': { args: [CLI, '--version'] },
  'hook, a source file': afterWriting('library-loans', 'src/loan.ts'),
  'hook, a source file, with a scheme configured': afterWriting('seed-library', 'src/stock.ts'),
  'hook, a spec file': afterWriting('library-loans', '.team/spec.md'),
};

function timeOf({ args, input }) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { input });
  if (status !== 0) throw new Error(`node ${args.join(' ')}: exit ${status}\n${stderr}`);
  return performance.now() - start;
}

// The commands take turns, so that a busy moment falls on all alike.
const rounds = Array.from({ length: ROUNDS }, () => Object.values(COMMANDS).map(timeOf));
Object.keys(COMMANDS).forEach((name, index) => {
  const time = median(rounds.map((round) => round[index]));
  console.log(`${time.toFixed(0).padStart(5)} ms  ${name}`);
});
