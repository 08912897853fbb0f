import { expect, test } from 'vitest';
import { RELAXED_SIMD_FLAGS, run } from '../../helpers/node.js';
import { createProject } from '../helpers/project.js';

const MiB = 2 ** 20;

/** Runs a script in which `moduleBytes()` is the largest memory that any module has reached. */
async function measure(context, script) {
  const folder = createProject(context, {
    'main.mjs': `const memories = [];
      WebAssembly.Instance = class extends WebAssembly.Instance {
        constructor(module) { super(module); memories.push(this.exports.memory); }
      };
      WebAssembly.instantiate = async (module) => new WebAssembly.Instance(module);
      const moduleBytes = () => Math.max(...memories.map(({ buffer }) => buffer.byteLength));
      const print = (value) => console.log(JSON.stringify(value));
      ${script}`,
  });
  const args = [...RELAXED_SIMD_FLAGS, '--expose-gc', 'main.mjs'];
  return JSON.parse(await run(process.execPath, args, folder));
}

for (const backend of ['simd128', 'relaxed-simd']) {
  test.for(['G1', 'G2'])(
    `a %s MSM of 2^20 points on ${backend} stays within 256 MiB`,
    async (group, context) => {
      // The room that it takes follows from the count alone, and infinity takes little time.
      const { right, bytes } = await measure(
        context,
        `import { ${group} as group, ready } from 'pairkit/bls12-381';
      await ready({ backend: '${backend}' });
      const points = Array.from({ length: 2 ** 20 }, (_, i) => (i % 1024 ? group.ZERO : group.BASE));
      const sum = group.msm(points, points.map((_, i) => -BigInt(i)));
      print({ right: sum.equals(group.BASE.multiply(-1024n * 1023n * 512n)), bytes: moduleBytes() });`,
      );
      expect(right).toBe(true);
      expect(bytes).toBeGreaterThan(8 * MiB);
      expect(bytes).toBeLessThanOrEqual(256 * MiB);
    },
  );
}

test('memory stays flat over 100,000 signatures', async (context) => {
  const { verified, growth, moduleGrowth } = await measure(
    context,
    `import { createBls } from 'pairkit/bls';
    import * as bn254 from 'pairkit/bn254';
    // The scheme whose signatures take the least time to read.
    const bls = createBls(bn254, { signatureGroup: 'G1', scheme: 'basic', DST: 'D', format: 'evm' });
    const key = bls.keyGen(), publicKey = bls.getPublicKey(key);
    const message = Uint8Array.of(1), signature = bls.sign(message, key);
    let verified = 0;
    function round() {
      const copy = () => ({ signature: signature.slice(), message: message.slice(), publicKey });
      if (bls.verifyBatch(Array.from({ length: 990 }, copy))) verified += 990;
      for (let i = 0; i < 10; i++) verified += bls.verify(signature, message, publicKey);
    }
    const used = () => (gc(), gc(), process.memoryUsage().external + process.memoryUsage().heapUsed);
    round();
    const before = used(), moduleBefore = moduleBytes();
    for (let i = 1; i < 100; i++) round();
    print({ verified, growth: used() - before, moduleGrowth: moduleBytes() - moduleBefore });`,
  );
  expect({ verified, moduleGrowth }).toEqual({ verified: 100_000, moduleGrowth: 0 });
  expect(growth).toBeLessThan(2 * MiB);
});
