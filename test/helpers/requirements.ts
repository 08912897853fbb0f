import { test } from 'vitest';

/**
 * Vitest's `test`, for tests that need something from outside the repository. Where that is
 * missing they are skipped with the reason, except in CI, where they fail.
 */
export function testThatNeeds(isPresent, reason) {
  if (isPresent) return test;
  if (!process.env.CI) console.warn(`Some tests are skipped: ${reason}`);
  return (name) =>
    test(name, ({ skip }) => {
      if (process.env.CI) throw new Error(reason);
      skip(reason);
    });
}
