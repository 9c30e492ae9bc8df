// Imported first by the hosts whose runs parse a few dozen values: too few to repay compiling a schema.
import * as z from 'zod';

z.config({ jitless: true });
