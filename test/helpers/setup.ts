import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.PAIRKIT_SEED ?? 1), numRuns: 12 });
