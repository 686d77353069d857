import { chromium } from 'playwright-core';
import { executableOf } from './browsers.mjs';

/** Starts the Chromium on PATH, headless, under Playwright. */
export function launchChromium() {
  return chromium.launch({ executablePath: executableOf('Chromium') });
}
