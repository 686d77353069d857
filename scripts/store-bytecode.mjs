// Runs the built command with the arguments given, then stores the bytecode of all that the run compiled.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const CACHE = 'dist/command.js.cache';

writeFileSync(CACHE, '');
const script = createRequire(import.meta.url)('../dist/cli.js');
process.on('exit', () => {
  writeFileSync(CACHE, script.createCachedData());
  process.exitCode = 0;
});
