import type * as z from 'zod';

/** Undefined if the text cannot be read, or has another shape. */
export function parsedAs<T>(
  shape: z.ZodType<T>,
  text: string,
  parse: (text: string) => unknown = JSON.parse,
): T | undefined {
  try {
    return shape.parse(parse(text));
  } catch {
    return undefined;
  }
}
