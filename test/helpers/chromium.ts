import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { testThatNeeds } from './requirements.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)));
const candidates = process.env.PAIRKIT_CHROMIUM ? [process.env.PAIRKIT_CHROMIUM] : onPath;
const executablePath = candidates.find(existsSync);

export const chromiumTest = testThatNeeds(
  executablePath,
  'no Chromium found; put it on PATH or set PAIRKIT_CHROMIUM to the program',
);

/** A headless browser, closed when the test with this context ends. */
export async function launchChromium({ onTestFinished }, args = []) {
  const browser = await chromium.launch({ executablePath, args });
  onTestFinished(() => browser.close());
  return browser;
}
