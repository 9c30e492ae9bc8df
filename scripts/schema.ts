// Rewrites schema/config.json from the config's zod schema.
import { writeFileSync } from 'node:fs';
import { configJsonSchema } from '../src/config/json-schema.js';

writeFileSync('schema/config.json', `${JSON.stringify(configJsonSchema(), undefined, 2)}\n`);
