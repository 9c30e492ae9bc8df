// The kinds of value that several parts of the config share.
import * as z from 'zod';

export const text = z.string().trim().min(1).max(1000);
export const list = z.array(text).max(1000);
export const word = z.string().trim().toLowerCase();
// The JSON Schema sees only the input side of a pipe, and editors need the values to offer them.
export const oneOf = <const T extends string[]>(...values: T): z.ZodType<T[number], string> =>
  word.pipe(z.enum(values)).meta({ enum: values });
export const name = word.regex(
  /^[a-z][a-z0-9_-]{0,39}$/,
  'must be a letter, then up to 39 letters, digits, "-" or "_"',
);
export const variable = text.regex(/^[A-Za-z_]\w*$/, 'must be the name of a variable, with no value');
