// How wasm/build.ts compiles each supersingular setting.
import { SETTINGS } from '../../core_c/insecure/generator/definitions.ts';

/** By the setting's name, the compiler's arguments beyond those that all modules share. */
export const INSECURE_MODULES: ReadonlyMap<string, readonly string[]> = new Map(
  SETTINGS.map(({ name, small }) => [
    name,
    [
      // Unrolling pays in the comb. A 128-bit product would be a call into the C library.
      ...(small ? ['-O2'] : ['-DKERNEL_MONT64', '-U__SIZEOF_INT128__']),
      ...['-sSTACK_SIZE=128KB', `-Icore_c/insecure/settings/${name}`, 'wasm/insecure/module.c'],
    ],
  ]),
);
