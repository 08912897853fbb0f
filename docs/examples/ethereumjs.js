import { Common, Hardfork, Mainnet } from '@ethereumjs/common';
import { EVM, EVMMockBlockchain } from '@ethereumjs/evm';
import { SimpleStateManager } from '@ethereumjs/statemanager';
import { createAddressFromBigInt } from '@ethereumjs/util';
import * as bls12381Curve from 'pairkit/bls12-381';
import * as bn254Curve from 'pairkit/bn254';
import { bls, bn254 } from 'pairkit/evm';

// The EVM takes any exception for a failed call. If WebAssembly cannot run, find out here.
await Promise.all([bls12381Curve.ready(), bn254Curve.ready()]);

// Not createEVM, which in version 10.1.3 replaces the option bn254 by its default.
export const evm = new EVM({
  common: new Common({ chain: Mainnet, hardfork: Hardfork.Prague }),
  blockchain: new EVMMockBlockchain(),
  stateManager: new SimpleStateManager(),
  bn254,
  bls,
});

// 0x08 is the pairing check on bn254, and the product of no pairings is 1.
const { execResult } = await evm.runCall({ to: createAddressFromBigInt(0x08n) });
console.log(execResult.returnValue[31]); // 1
