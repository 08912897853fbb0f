// The demo in Chromium, as a visitor uses it.

import { expect } from 'vitest';
import { chromiumTest } from '../helpers/chromium.js';
import { NOT_VALID, serveDemo, VALID } from './visit.js';

const visit = serveDemo();

chromiumTest('only “Sign” signs a changed message', async (context) => {
  const { page, errors, text, value, press, tick } = await visit(context);
  await page.context().setOffline(true);
  const sides = async () => [await value('left-value'), await value('right-value')];
  const [left, right] = await sides();
  expect([right, left.length, await text('relation')]).toEqual([left, 12 * 96, '=']);

  await press('Change one letter');
  expect(await value('message')).toBe('Pay Rob 10 coins');
  expect(await sides()).toEqual([left, expect.not.stringMatching(left)]);
  expect(await text('relation')).toBe('≠');

  for (const change of [() => press('New keys'), () => tick('bn446')]) {
    const oldKey = await value('public-key');
    await change();
    expect(await value('public-key')).not.toBe(oldKey);
    await press('Change one letter');
    expect(await text('sign-verdict')).toMatch(/^Not valid.* Press “Sign”/);
    expect(await text('signed-text')).toBe('“Pay Bob 10 coins”');
  }
  await press('Sign');
  expect(await text('sign-verdict')).toMatch(VALID);
  expect(await text('signed-text')).toBe('“Pay Mob 10 coins”');
  expect(errors).toEqual([]);
});

chromiumTest('the keyboard copies a signature, and one button carries it over', async (context) => {
  const { page, errors, text, value, press, tick } = await visit(context);
  await page.context().setOffline(true);
  expect(await text('paste-verdict')).toBe('Valid. This key signed round 123.');
  await tick('bn446');
  for (const [tabs, id] of [
    [2, 'pasted-key'],
    [1, 'pasted-signature'],
  ]) {
    await page.focus('#carry');
    for (let i = 0; i < tabs; i++) await page.keyboard.press('Shift+Tab');
    await page.keyboard.press('ControlOrMeta+C');
    await page.press(`#${id}`, 'ControlOrMeta+A');
    await page.keyboard.press('ControlOrMeta+V');
  }
  expect(await value('pasted-key')).toBe(await value('public-key'));
  expect(await text('paste-verdict')).toContain('Under “Scheme”, choose “This page on bn446”.');
  await page.fill('#pasted-message', await value('message'));
  expect(await text('paste-verdict')).toMatch(/bn446” under “Scheme”, and “text.* under “Read the/);

  await page.fill('#pasted-key', '<img src=x>');
  expect(await text('paste-verdict')).toContain('“<”');
  await press('Copy to panel 4');
  expect(await text('paste-verdict')).toBe('Valid. This key signed this message.');
  expect(await page.locator('#paste-panel :focus').count()).toBe(1);
  await press('Change one letter');
  await press('Copy to panel 4');
  expect(await text('paste-verdict')).toMatch(/did not sign this message/);
  await press('Restore the beacon');
  expect(await text('paste-verdict')).toBe('Valid. This key signed round 123.');
  expect(errors).toEqual([]);
});

chromiumTest('a crowd keeps its size and its dissenter until “Start over”', async (context) => {
  const { errors, text, value, press, tick } = await visit(context);
  await press('Add a signer');
  await press('Add ten');
  expect(await text('aggregate-verdict')).toMatch(/^Valid.* all 14 /);
  expect(await value('aggregate-value')).toHaveLength(96);
  await tick('signs something else');
  await tick('bn446');
  expect(await text('aggregate-verdict')).toMatch(/^Not valid.* all 14 /);
  await press('Start over');
  expect(await text('aggregate-verdict')).toMatch(/^Valid.* all 3 /);
  expect(errors).toEqual([]);
});

chromiumTest('any three good shares sign, and a bad one is named', async (context) => {
  const { errors, text, value, tick } = await visit(context);
  const signature = await value('recovered-value');
  expect(signature).toHaveLength(96);
  // Ada, Cleo and Eva start.
  for (const [label, verdict, shown] of [
    ['Ada', /^Not enough. It takes 3 good shares.* Choose 1 more/, ''],
    ['Ben', VALID, signature],
    ['sends a bad share', /^Not enough. Ben’s share is bad.* Choose 1 more/, ''],
    ['Ada', /^Valid. Ada’s share is bad, and is left out/, signature],
  ]) {
    await tick(label, 'threshold-panel');
    expect(await text('threshold-verdict')).toMatch(verdict);
    expect(await value('recovered-value')).toBe(shown);
  }
  for (const name of ['Ada', 'Ben', 'Cleo', 'Eva']) await tick(name, 'threshold-panel');
  expect(await text('threshold-verdict')).toMatch(/^Not enough. It takes .* Choose 3 more/);
  expect(errors).toEqual([]);
});

chromiumTest(
  'a credential shows only what is ticked, in proofs that share nothing',
  async (context) => {
    const { page, errors, text, value, press, tick } = await visit(context);
    const learned = async () => (await page.locator('#learned dd').allTextContents()).join();
    const proofs = async () => [
      await value('first-proof-value'),
      await value('second-proof-value'),
    ];
    expect(await learned()).toBe('hidden,hidden,yes,hidden,hidden');
    expect(await text('credential-verdict')).toMatch(/^Valid.* nothing in the two proofs links/);

    const earlier = await proofs();
    await press('Show it twice more');
    // A proof has 272 bytes, and 32 for each hidden field.
    const pieces = [...earlier, ...(await proofs())].join('').match(/.{32}/g);
    expect(new Set(pieces).size).toBe((4 * (272 + 4 * 32)) / 16);

    await tick('Name');
    expect(await learned()).toBe('Ada,hidden,yes,hidden,hidden');
    expect(await text('credential-verdict')).toMatch(/^Valid.* but the field “Name” does/);
    await tick('Lie about');
    expect(await learned()).toBe('Eva,hidden,yes,hidden,hidden');
    expect(await text('credential-verdict')).toMatch(NOT_VALID);
    for (const name of ['Name', 'Over 18']) await tick(name);
    expect(await learned()).toBe('hidden,hidden,hidden,hidden,hidden');
    expect(await text('credential-verdict')).toMatch(/^Valid.* only that you hold a card/);
    expect(errors).toEqual([]);
  },
);

chromiumTest('after Back, each verdict follows from the restored fields', async (context) => {
  const { page, errors, text, value, tick } = await visit(context);
  await page.fill('#message', 'Pay Eve 99 coins');
  await page.fill('#pasted-key', 'junk');
  await page.selectOption('#scheme', { index: 1 });
  for (const label of ['bn446', 'signs something else', 'Cleo', 'Lie about']) await tick(label);
  const verdicts = () => page.locator('main .verdict').allTextContents();
  const before = await verdicts();
  for (const verdict of before) expect(verdict).toMatch(NOT_VALID);

  await page.evaluate(() => (window.isFirstVisit = true));
  await page.goto(`${page.url()}icon.svg`);
  await page.goBack();
  expect(await page.evaluate(() => window.isFirstVisit)).toBeUndefined();
  expect([await value('message'), await value('pasted-key')]).toEqual(['Pay Eve 99 coins', 'junk']);
  expect(await verdicts()).toEqual(before);
  expect(await text('backend')).toMatch(/^bn446/);
  expect(await value('scheme')).toMatch(/^Ethereum/);
  expect(errors).toEqual([]);
});

chromiumTest('a tab may be restored one control at a time, as in Firefox', async (context) => {
  const { page, errors, text } = await visit(context);
  await page.evaluate(() => {
    for (const [name, checked] of Object.entries({ 'bls12-381': false, bn446: true })) {
      const radio = Object.assign(document.querySelector(`[value=${name}]`), { checked });
      radio.dispatchEvent(new Event('input', { bubbles: true }));
    }
  });
  expect(await text('backend')).toMatch(/^bn446/);
  expect(errors).toEqual([]);
});

chromiumTest('the race loads its peers only when it starts, and charts them', async (context) => {
  const { page, requests, errors, text, press } = await visit(context);
  expect(new Set(requests)).toEqual(new Set(['/', '/style.css', '/main.js', '/icon.svg']));
  await press('Start the race');
  await page.locator('.chart li').first().waitFor();
  expect(await text('charts')).not.toMatch(/\d/);
  await press('Stop');
  expect([await text('race-status'), await text('charts')]).toEqual([
    expect.stringMatching(/^Stopped/),
    '',
  ]);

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

chromiumTest('a panel that fails takes its last verdict back', async (context) => {
  const { page, text, press } = await visit(context);
  await page.evaluate(() => (crypto.getRandomValues = undefined));
  await press('Add ten');
  expect(await page.getByRole('alert').textContent()).toMatch(/random/i);
  expect(await text('aggregate-verdict')).toBe('');
});
