// Imported first by the hosts whose runs make a few dozen calls and parse a few dozen values: too few to repay compiling.
import { setFlagsFromString } from 'node:v8';
import { z } from 'zod';

// The HTTP parser is WebAssembly, and the process cannot exit while that is being optimised.
setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
z.config({ jitless: true });
