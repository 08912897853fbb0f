import { expect } from 'vitest';
import { bundle } from '../helpers/bundle.js';
import { chromiumTest, launchChromium } from '../helpers/chromium.js';
import { KNOWN_ANSWER, KNOWN_PAIRING } from '../helpers/known-answer.js';
import { serve } from '../helpers/server.js';

// The same script serves as a page's and as a worker's. It repeats itself until the code is hot.
const PROGRAM = `import { G1, G2, pairing, backend } from 'pairkit/bls12-381';
  try {
    const answers = [...new Set(Array.from({ length: 100 }, () => ${KNOWN_PAIRING}))];
    self.outcome = { answers, backend: backend() };
  } catch ({ code }) {
    self.outcome = { code };
  }
  if (!self.document) postMessage(self.outcome);`;

chromiumTest('Chromium computes a pairing, as far as the CSP allows', async (context) => {
  const [{ text }] = await bundle(PROGRAM);
  const files = { '/': '<!doctype html><script src="/main.js"></script>', '/main.js': text };
  const browser = await launchChromium(context);
  async function open(sources) {
    const page = await browser.newPage();
    await page.goto(
      await serve(context, files, { 'content-security-policy': `script-src ${sources}` }),
    );
    return page;
  }

  const success = { answers: [KNOWN_ANSWER], backend: 'relaxed-simd' };
  const page = await open("'self' 'wasm-unsafe-eval'");
  expect(await page.evaluate(() => self.outcome)).toEqual(success);
  const inWorker = () =>
    new Promise((resolve) => (new Worker('/main.js').onmessage = ({ data }) => resolve(data)));
  expect(await page.evaluate(inWorker)).toEqual(success);

  const strictPage = await open("'self'");
  expect(await strictPage.evaluate(() => self.outcome)).toEqual({ code: 'WASM_UNAVAILABLE' });
});
