// The Node versions and package managers that .ci/install-programs puts under .tools/.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { USER_ENV } from './installing.js';
import { REPOSITORY } from './project.js';

const TOOLS = join(REPOSITORY, '.tools');
const PACKAGES = join(TOOLS, 'managers/node_modules');
const NODES = { 'Node 20': 'oldest-node', 'the newest Node': 'newest-node' };

/** Each one's command and file. The settings keep it from calling home. */
const MANAGERS = {
  'npm 11': () => ['npm', 'npm11/bin/npm-cli.js', { npm_config_update_notifier: 'false' }],
  'npm 12': () => ['npm', 'npm/bin/npm-cli.js', { npm_config_update_notifier: 'false' }],
  'pnpm 12': () => ['pnpm', `@pnpm/${firstIn('@pnpm')}/pnpm`, { pnpm_config_update_notifier: 'false' }],
  'Yarn 1': () => ['yarn', 'yarn/bin/yarn.js', { YARN_DISABLE_SELF_UPDATE_CHECK: 'true' }],
  'Yarn 4': () => ['yarn', 'yarn4/bin/yarn.js', { YARN_ENABLE_TELEMETRY: 'false' }],
  'Bun 1': () => ['bun', `@oven/${firstIn('@oven')}/bin/bun`, { DO_NOT_TRACK: '1' }],
};

/** A native program is in a package that is named after the platform. */
const firstIn = (scope) => readdirSync(join(PACKAGES, scope))[0];

/** Each manager with each Node that it supports. */
export const TOOLCHAINS = Object.keys(NODES)
  .flatMap((node) => Object.keys(MANAGERS).map((manager) => [manager, node]))
  .filter(([manager, node]) => !(manager === 'npm 12' && node === 'Node 20'));

/** The environment in which this manager and this Node come first on the PATH, from a new folder in `parent`. */
export function toolchain(manager, node, parent) {
  const [command, file, settings] = MANAGERS[manager]();
  const prefix = mkdtempSync(join(parent, 'prefix-'));
  const bin = join(prefix, 'bin');
  mkdirSync(bin);
  const programs = { node: join(TOOLS, NODES[node], 'bin/node'), [command]: join(PACKAGES, file) };
  for (const [name, path] of Object.entries(programs)) {
    if (!existsSync(path)) throw new Error(`${path} is missing; run .ci/install-programs`);
    symlinkSync(path, join(bin, name));
  }
  const PATH = [bin, USER_ENV.PATH].join(delimiter);
  return { ...settings, PATH, npm_config_prefix: prefix, XDG_CACHE_HOME: join(parent, 'cache') };
}
