// Runs the built command with the arguments given, then stores the bytecode of all that the run compiled.
import { createHash } from 'node:crypto';
import { appendFileSync, copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const filename = 'dist/command.js';

// V8 tells sources apart by their length alone, so the launcher names a user's bytecode after this last line.
appendFileSync(filename, `// ${createHash('sha256').update(readFileSync(filename)).digest('hex').slice(0, 16)}`);
copyFileSync('src/cli/keep-bytecode.cjs', 'dist/keep-bytecode.js');

// Through the launcher, since bytecode suits only the flags that it sets. With no home, it keeps none of its own.
writeFileSync(`${filename}.cache`, '');
for (const name of ['XDG_CACHE_HOME', 'LOCALAPPDATA', 'HOME']) delete process.env[name];
const script = createRequire(import.meta.url)('../dist/cli.js');
process.on('exit', (code) => {
  writeFileSync(`${filename}.cache`, script.createCachedData());
  // Some fixtures are faulty on purpose. A run that could not check has compiled too little.
  if (code === 1) process.exitCode = 0;
});
