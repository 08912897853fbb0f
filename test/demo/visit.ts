import { afterAll } from 'vitest';
import { buildSite, serveSite } from '../../demo/site.js';
import { launchChromium } from '../helpers/chromium.js';

export const VALID = /^Valid\./;
export const NOT_VALID = /^Not /;

/** The page, with the paths that it requests and the errors that it meets, CSP violations too. */
async function open(page, origin, prepare) {
  const [requests, errors] = [[], []];
  page.on('request', (request) => requests.push(request.url().replace(origin, '')));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    // The browser fetches the tab's icon when it likes, perhaps after a test has cut the network.
    const isLateIcon = /\/(icon\.svg|favicon\.ico)$/.test(message.location().url);
    if (message.type() === 'error' && !isLateIcon) errors.push(message.text());
  });
  await prepare(page);
  await page.goto(origin);
  return {
    page,
    requests,
    errors,
    text: (id) => page.textContent(`#${id}`),
    value: (id) => page.inputValue(`#${id}`),
    press: (name) => page.getByRole('button', { name, exact: true }).press('Enter'),
    tick: (label, panel) =>
      page
        .locator(`${panel ? `#${panel}` : ''} label`, { hasText: label })
        .locator('input')
        .press('Space'),
  };
}

/** Gives `visit`. A file's tests share one server and one browser, and each has its own profile. */
export function serveDemo() {
  const cleanUps = [];
  afterAll(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));
  async function start() {
    const server = await serveSite(await buildSite(), 0);
    cleanUps.push(() => server.close().closeAllConnections());
    const browser = await launchChromium({ onTestFinished: (close) => cleanUps.push(close) });
    return { browser, origin: `http://127.0.0.1:${server.address().port}` };
  }

  let started;
  return async ({ onTestFinished }, options = {}, prepare = () => {}) => {
    const { browser, origin } = await (started ??= start());
    const page = await browser.newPage(options);
    onTestFinished(() => page.close());
    return open(page, origin, prepare);
  };
}
