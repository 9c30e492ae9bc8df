// Imported before the toolkit. Its HTTP parser is WebAssembly, and the process cannot exit while that is being optimised.
import { setFlagsFromString } from 'node:v8';

// After any change of a flag, Node's own modules load without their code cache. So the large ones come first.
import 'node:assert';
import 'node:child_process';
import 'node:crypto';
import 'node:dns';
import 'node:http2';
import 'node:perf_hooks';
import 'node:stream/web';
import 'node:worker_threads';
import 'node:zlib';

setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
