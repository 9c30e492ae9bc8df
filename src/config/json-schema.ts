import * as z from 'zod';
import { Config } from './schema.js';

/** The config as people write it, for editors. Draft 7 is the one that they all understand. */
export const configJsonSchema = (): object => ({
  title: 'AI Al-Gaib configuration',
  ...z.toJSONSchema(Config, { io: 'input', target: 'draft-7' }),
});
