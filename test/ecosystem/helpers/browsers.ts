// Opens a page, and gives the JSON that it logs after the word "outcome".

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromiumTest, launchChromium } from '../../helpers/chromium.js';
import { temporaryFolder } from '../../helpers/node.js';
import { findProgram } from '../../helpers/programs.js';
import { testThatNeeds } from '../../helpers/requirements.js';

const MARK = 'outcome ';
const firefox = findProgram('PAIRKIT_FIREFOX', ['firefox-esr', 'firefox']);

/** A statement that logs the outcome, given as an expression for its JSON. */
export const report = (json) =>
  `console.log(${JSON.stringify(MARK)} + encodeURIComponent(${json}));`;

/** The outcome is URI-encoded, so that it survives the quotes that Firefox puts around a log. */
function outcomeIn(line) {
  const [, encoded] = line.match(new RegExp(`${MARK}([^"\\s]+)`)) ?? [];
  return encoded && JSON.parse(decodeURIComponent(encoded));
}

async function openInChromium(context, url, flags) {
  const page = await (await launchChromium(context, flags)).newPage();
  return new Promise((resolve, reject) => {
    page.on(
      'console',
      (message) => outcomeIn(message.text()) && resolve(outcomeIn(message.text())),
    );
    page.on('pageerror', reject);
    page.goto(url).catch(reject);
  });
}

/** Playwright drives only its own build of Firefox, so this one prints its console instead. */
async function openInFirefox(context, url, morePreferences) {
  const { hostname, port } = new URL(url);
  const preferences = {
    'devtools.console.stdout.content': true,
    // Firefox calls home as it starts. With the test's server as its proxy, nothing gets out.
    'network.proxy.type': 1,
    'network.proxy.http': hostname,
    'network.proxy.http_port': Number(port),
    'network.proxy.ssl': hostname,
    'network.proxy.ssl_port': Number(port),
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.connectivity-service.enabled': false,
    'network.captive-portal-service.enabled': false,
    'network.trr.mode': 5,
    ...morePreferences,
  };
  const profile = temporaryFolder(context);
  const lines = Object.entries(preferences).map(
    (entry) => `user_pref(${JSON.stringify(entry).slice(1, -1)});`,
  );
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));

  const browser = spawn(firefox, ['--headless', '--no-remote', '--profile', profile, url], {
    env: { ...process.env, HOME: profile },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  // Its helper processes share the pipe, so once that closes nothing writes to the profile.
  const closed = once(browser, 'close');
  context.onTestFinished(async () => {
    browser.kill();
    browser.stdout.resume();
    await closed;
  });
  for await (const line of createInterface(browser.stdout)) {
    if (outcomeIn(line)) return outcomeIn(line);
  }
  throw new Error('Firefox ended without an outcome');
}

export const CHROMIUM = { name: 'Chromium', test: chromiumTest, open: openInChromium };
export const FIREFOX = {
  name: 'Firefox',
  test: testThatNeeds(
    firefox,
    'no Firefox found; put it on PATH or set PAIRKIT_FIREFOX to the program',
  ),
  open: openInFirefox,
};
