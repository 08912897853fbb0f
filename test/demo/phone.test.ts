// The demo on small screens.

import { expect } from 'vitest';
import { chromiumTest } from '../helpers/chromium.js';
import { serveDemo } from './visit.js';

const visit = serveDemo();

chromiumTest('on a dark phone, every curve signs, and users’ text stays text', async (context) => {
  const phone = { viewport: { width: 320, height: 640 }, colorScheme: 'dark' };
  const { page, errors, text, press } = await visit(context, phone);
  await page.fill('#message', `<img src=x onerror=alert(1)> é 😀 ${'w'.repeat(80)}`);
  await press('Sign');

  const names = await page.locator('#curves b').allTextContents();
  expect(names).toEqual(['bls12-381', 'bn254', 'bn254n', 'bn256', 'bn446', 'bn638']);
  for (const name of names) {
    const { params } = await import(`pairkit/${name}`);
    const radio = page.locator('#curves :checked');
    expect(await radio.locator('..').textContent()).toBe(`${name}≈ ${params.securityBits} bits`);
    expect(await text('backend')).toMatch(new RegExp(`^${name} · (relaxed-simd|simd128) module`));
    await press('Copy to panel 4');
    expect(await page.inputValue('#scheme')).toContain(name);
    expect(await page.locator('main .verdict:not([data-valid=true])').count(), name).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await radio.press('ArrowDown');
  }
  expect(await page.locator('main img').count()).toBe(0);
  const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(Math.max(...background.match(/\d+/g))).toBeLessThan(64);
  expect(errors).toEqual([]);
});

/** In the page: the boxes that are too small for their content. */
function findOverflows() {
  return [...document.querySelectorAll('textarea, button, .choice, .choice > *, figcaption, dd')]
    .filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)
    .map((box) => box.outerHTML);
}

/** In the page: the controls that, with the focus, are covered or have their verdict out of sight. */
function findBlindControls() {
  const controls = document.querySelectorAll(
    'section:has(.verdict) :is(button, input, select, textarea)',
  );
  const blind = [...controls].filter((control) => {
    control.focus();
    const own = control.getBoundingClientRect();
    const verdict = control.closest('section').querySelector('.verdict').getBoundingClientRect();
    // Of a tall field, a browser brings only the line with the caret into view.
    return verdict.top < Math.min(own.bottom, own.top + 48) || verdict.bottom > innerHeight;
  });
  return blind.map((control) => control.outerHTML);
}

for (const width of [320, 360]) {
  chromiumTest(`at ${width} px nothing is cut off, and verdicts stay in sight`, async (context) => {
    const { page, tick } = await visit(context, { viewport: { width, height: 568 } });
    for (const id of ['message', 'pasted-message']) {
      await page.fill(`#${id}`, 'Pay Bob 10 coins on Monday, and 20 more once the roof is mended');
    }
    await tick('sends a bad share');
    expect(await page.evaluate(findOverflows)).toEqual([]);
    expect(await page.evaluate(findBlindControls)).toEqual([]);
  });
}
