import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';

const BROWSERS = {
  // As root, which CI often is, Chromium starts only without its sandbox.
  Chromium: { browser: 'chrome', commands: ['chromium'], args: process.getuid?.() === 0 ? ['--no-sandbox'] : [] },
  Firefox: { browser: 'firefox', commands: ['firefox', 'firefox-esr'] },
};

export const BROWSER_NAMES = Object.keys(BROWSERS);

export function executableOf(name) {
  const { commands } = BROWSERS[name];
  const path = process.env.PATH.split(delimiter)
    .flatMap((folder) => commands.map((command) => join(folder, command)))
    .find(existsSync);
  if (!path) throw new Error(`${commands.join(' or ')} is not on PATH`);
  return path;
}

/** Starts the browser of that name on PATH, headless, under Puppeteer. Playwright cannot drive a stock Firefox. */
export function launchBrowser(name) {
  const { browser, args } = BROWSERS[name];
  return puppeteer.launch({ browser, args, executablePath: executableOf(name), timeout: 120_000 });
}
