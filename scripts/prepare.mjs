// npm omits development dependencies when pre-commit, or a global install, takes this package from git.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/esbuild') || !existsSync('node_modules/typescript')) {
  execSync('npm ci --global=false --location=project --prefix . --include=dev --ignore-scripts', { stdio: 'inherit' });
}
await import('./build.mjs');
