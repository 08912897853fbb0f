import { expect, test } from 'vitest';
import { changeOneLetter } from '../../demo/page/tamper.js';

test.each(['Pay Bob 10 coins', 'Pay Rob 10 coins', 'F', 'no capitals', '𝐀', '😀', ''])(
  '“Change one letter” always changes “%s”, and never changes it back',
  (signed) => {
    for (let text = signed, presses = 0; presses < 30; presses++) {
      const changed = changeOneLetter(text, signed);
      expect([signed, text]).not.toContain(changed);
      expect([...changed].filter((letter, i) => letter !== [...signed][i])).toHaveLength(1);
      text = changed;
    }
  },
);
