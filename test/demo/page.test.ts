// The demo in Chromium, as a visitor uses it.

import { beforeAll, expect } from 'vitest';
import { buildSite, serveSite } from '../../demo/site.js';
import { chromiumTest, launchChromium } from '../helpers/chromium.js';

let origin;
beforeAll(async () => {
  const server = await serveSite(await buildSite(), 0);
  origin = `http://127.0.0.1:${server.address().port}`;
  return () => void server.close().closeAllConnections();
});

/** The page, with the paths that it requests and the errors that it meets, CSP violations too. */
async function visit(context, options = {}, prepare = () => {}) {
  const page = await (await launchChromium(context)).newPage(options);
  const [requests, errors] = [[], []];
  page.on('request', (request) => requests.push(request.url().replace(origin, '')));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    // The browser fetches the tab's icon when it likes, perhaps after a test has cut the network.
    const isLateIcon = message.location().url.endsWith('/icon.svg');
    if (message.type() === 'error' && !isLateIcon) errors.push(message.text());
  });
  await prepare(page);
  await page.goto(origin);
  const text = (id) => page.textContent(`#${id}`);
  const press = (name) => page.getByRole('button', { name, exact: true }).press('Enter');
  return { page, requests, errors, text, press };
}

const VALID = /^Valid\./;
const NOT_VALID = /^Not /;

chromiumTest('everything but the race works by keyboard, with the network cut', async (context) => {
  const { page, errors, text, press } = await visit(context);
  await page.context().setOffline(true);
  const sides = async () => [await text('left-value'), await text('right-value')];

  // Signing
  const [left, right] = await sides();
  expect([right, left.length, await text('relation')]).toEqual([left, 12 * 96, '=']);
  await press('Change one letter');
  expect(await page.inputValue('#message')).toBe('Pay Rob 10 coins');
  expect(await sides()).toEqual([left, expect.not.stringMatching(left)]);
  expect([await text('relation'), await text('sign-verdict')]).toEqual([
    '≠',
    expect.stringMatching(NOT_VALID),
  ]);
  await press('Sign');
  expect(await text('sign-verdict')).toMatch(VALID);
  const oldKey = await text('public-key');
  await press('New keys');
  expect(await text('public-key')).not.toBe(oldKey);

  // Aggregating
  await press('Add a signer');
  await press('Add ten');
  expect(await text('aggregate-verdict')).toMatch(/^Valid.* all 14 /);
  expect(await text('aggregate-value')).toHaveLength(96);
  await page.getByLabel('signs something else').press('Space');
  expect(await text('aggregate-verdict')).toMatch(NOT_VALID);

  // Threshold: Ada, Cleo and Eva start, and Ben replaces Ada.
  const combined = await text('combined-value');
  await page.getByLabel('Ada').press('Space');
  expect(await text('threshold-verdict')).toBe('Not enough. Choose 1 more.');
  await page.getByLabel('Ben').press('Space');
  expect(await text('threshold-verdict')).toMatch(VALID);
  expect(await text('combined-value')).toBe(combined);
  for (const name of ['Ben', 'Cleo', 'Eva']) await page.getByLabel(name).press('Space');
  expect(await text('threshold-verdict')).toBe('Not enough. Choose 3 more.');

  // The beacon
  expect(await text('paste-verdict')).toBe('Valid. This key signed round 123.');
  await page.fill('#pasted-message', '124');
  expect(await text('paste-verdict')).toMatch(/did not sign this message/);
  await page.fill('#pasted-key', '<img src=x>');
  expect(await text('paste-verdict')).toContain('“<”');
  await press('Restore the beacon');
  expect(await text('paste-verdict')).toMatch(VALID);
  expect(errors).toEqual([]);
});

chromiumTest('on a dark phone, every curve signs and fits the screen', async (context) => {
  const phone = { viewport: { width: 320, height: 640 }, colorScheme: 'dark' };
  const { page, errors, text, press } = await visit(context, phone);
  const markup = '<img src=x onerror=alert(1)> é 😀';
  await page.fill('#message', markup);
  await press('Sign');
  await page.selectOption('#message-kind', 'text');
  await page.fill('#pasted-message', markup);

  const names = await page.locator('#curves b').allTextContents();
  expect(names).toEqual(['bls12-381', 'bn254', 'bn254n', 'bn256', 'bn446', 'bn638']);
  for (const name of names) {
    const { params } = await import(`pairkit/${name}`);
    const radio = page.locator('#curves :checked');
    expect(await radio.locator('..').textContent()).toBe(`${name}≈ ${params.securityBits} bits`);
    expect(await text('backend')).toMatch(new RegExp(`^${name} · (relaxed-simd|simd128) module`));

    // What the first panel made can be pasted into the fourth.
    const titles = await page.locator('#scheme option').allTextContents();
    const index = titles.findIndex((title) => title.startsWith(`This page on ${name}`));
    await page.selectOption('#scheme', { index });
    await page.fill('#pasted-key', await text('public-key'));
    await page.fill('#pasted-signature', await text('signature'));
    expect(await page.locator('.verdict[data-valid=true]').count(), name).toBe(4);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await radio.press('ArrowDown');
  }
  expect(await page.locator('main img').count()).toBe(0);
  const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(Math.max(...background.match(/\d+/g))).toBeLessThan(64);
  expect(errors).toEqual([]);
});

chromiumTest('the race loads its peers only when it starts, and charts them', async (context) => {
  const { page, requests, errors, text, press } = await visit(context);
  expect(new Set(requests)).toEqual(new Set(['/', '/style.css', '/main.js', '/icon.svg']));
  await press('Start the race');
  await page.getByRole('progressbar').waitFor();
  await press('Stop');
  expect(await text('race-status')).toBe('Stopped.');

  await press('Race again');
  await page.getByRole('button', { name: 'Race again' }).waitFor({ timeout: 100_000 });
  expect(await text('race-status')).toMatch(/same results.* (relaxed-simd|simd128) module/);
  const rows = await page.locator('.chart li').allTextContents();
  expect(rows.map((row) => /^(\D+)\d+\.\d+ ms/.exec(row)[1]).join()).toBe(
    Array(3).fill('pairkit,mcl-wasm,noble').join(),
  );
  expect(requests).toContain('/worker.js');
  expect(errors).toEqual([]);

  await page.route('**/worker.js', (route) => route.abort());
  await press('Race again');
  await page.getByText('The race could not load').waitFor();
});

chromiumTest('without WebAssembly the page says why, and gives no verdict', async (context) => {
  const { page } = await visit(context, {}, (page) =>
    page.addInitScript('delete self.WebAssembly'),
  );
  expect(await page.getByRole('alert').textContent()).toMatch(/WebAssembly with SIMD cannot run/);
  expect(await page.locator('main [data-valid]').count()).toBe(0);
});
