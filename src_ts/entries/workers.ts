/** Long jobs on every core, or on other machines. The [manual](workers.md) has examples. */

export { createPool } from '../workers/pool.js';
export type * from '../workers/types.js';
