import { chromium } from 'playwright-core';
import { findProgram } from './programs.js';
import { testThatNeeds } from './requirements.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const executablePath = findProgram('PAIRKIT_CHROMIUM', NAMES);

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
