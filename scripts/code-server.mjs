// A real VS Code with the packed extension installed: the code-server of .ci/install-programs, in Chromium.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { launchChromium } from './chromium.mjs';

const REPOSITORY = fileURLToPath(new URL('..', import.meta.url));
const NODE = join(REPOSITORY, '.tools/code-server/bin/node');
// The wrapper in bin/ joins its arguments into one.
const ENTRY = join(REPOSITORY, '.tools/code-server/share/code-server/out/node/entry.js');
const OFFLINE = ['--auth', 'none', '--disable-telemetry', '--disable-update-check', '--disable-proxy'];
export const PATIENCE_MS = 90_000;

const QUIET = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'security.workspace.trust.startupPrompt': 'never',
  'security.workspace.trust.banner': 'never',
  'files.autoSave': 'off',
  'editor.minimap.enabled': false,
  'git.enabled': false,
  'remote.autoForwardPorts': false,
  'breadcrumbs.enabled': false,
};

async function addressOf(server) {
  for await (const line of createInterface({ input: server.stdout })) {
    const address = /listening on (http:\S+)/.exec(line)?.[1];
    if (address) return address;
  }
  throw new Error('code-server ended before it listened');
}

/** What a user does in one window. */
function userOf(page) {
  const input = page.locator('.quick-input-widget input');
  const choose = async (text) => {
    await page.locator('.quick-input-list .monaco-list-row', { hasText: text }).first().click();
  };
  const ask = async (text) => {
    await page.keyboard.press('F1');
    await input.fill(text);
  };
  const user = {
    page,
    choose,
    ask,
    verdict: page.locator('[id="tracelint.tracelint.verdict"]'),
    activeTab: (name) => page.locator('.tab.active', { hasText: name }),
    async command(title) {
      await ask(`>${title}`);
      await choose(title);
    },
    /** Both numbers start at 1. */
    async goTo(path, line, column) {
      const name = path.split('/').at(-1);
      await ask(`${path}:${line}:${column}`);
      await choose(name);
      await user.activeTab(name).waitFor();
      await page.locator('[id="status.editor.selection"]', { hasText: `Ln ${line}, Col ${column}` }).waitFor();
    },
  };
  return user;
}

/** Needs a build. `open` gives a window on a folder, which is not trusted. */
export async function launchVsCode(settings = {}) {
  const home = mkdtempSync(join(tmpdir(), 'tracelint-vscode-'));
  const at = (name) => join(home, name);
  const env = { PATH: process.env.PATH, HOME: home, EXTENSIONS_GALLERY: '{}' };
  const own = [ENTRY, '--config', at('config.yaml'), '--user-data-dir', at('data'), '--extensions-dir', at('more')];
  mkdirSync(at('data/User'), { recursive: true });
  writeFileSync(at('data/User/settings.json'), JSON.stringify({ ...QUIET, ...settings }));
  execFileSync(process.execPath, ['scripts/build-extension.mjs', at('tracelint.vsix')], { cwd: REPOSITORY });
  execFileSync(NODE, [...own, '--install-extension', at('tracelint.vsix')], { env });
  const browser = await launchChromium();
  // In a group of its own, so that its extension hosts end with it.
  const options = { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] };
  const server = spawn(NODE, [...own, ...OFFLINE, '--bind-addr', '127.0.0.1:0'], options);
  const ended = once(server, 'exit');
  const address = await addressOf(server);
  server.stdout.resume();
  return {
    async open(folder, viewport = { width: 1200, height: 800 }) {
      const page = await browser.newPage({ viewport });
      page.setDefaultTimeout(PATIENCE_MS);
      await page.route(
        (url) => url.hostname !== '127.0.0.1',
        (route) => route.abort(),
      );
      await page.goto(`${address}?folder=${encodeURIComponent(folder)}`);
      await page.locator('.explorer-folders-view .monaco-list-row').first().waitFor();
      return userOf(page);
    },
    async close() {
      await browser.close();
      process.kill(-server.pid, 'SIGKILL');
      await ended;
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
