/** The script of a pool's threads in a browser. It is for bundlers, and has no exports. */

import { serve } from '../workers/serve.js';

serve();
