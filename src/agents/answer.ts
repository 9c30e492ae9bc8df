import type * as z from 'zod';

const MAX_ISSUES = 5;
const OPENING = /\{\s*"/g;
const AFTER_STRING = /\s*[:,}\]]/y;
/** What JSON may hold between strings and braces. Anything else is prose. */
const FILLER = new Set(' \t\r\n:,[]+-.0123456789Eaeflnrstu');

/** The index of the quote that closes the string at `start`, or -1 if its line ends first. */
function closingQuote(text: string, start: number): number {
  for (let at = start + 1; at < text.length && text[at] !== '\n'; at++) {
    if (text[at] === '"') return at;
    if (text[at] === '\\') at++;
  }
  return -1;
}

/** Scans the object that opens at `start`. Gives its text if it closes, and the index at which to search on. */
function scanObject(text: string, start: number): { json?: string; next: number } {
  const open: number[] = [];
  let lastString = start;
  let inner = { from: 0, to: 0 };
  let at = start;
  for (; at < text.length; at++) {
    const char = text.charAt(at);
    if (char === '{') open.push(at);
    else if (char === '}') {
      inner = { from: open.pop() ?? start, to: at + 1 };
      if (open.length === 0) return { json: text.slice(start, at + 1), next: at + 1 };
    } else if (char === '"') {
      lastString = at;
      at = closingQuote(text, at);
      AFTER_STRING.lastIndex = at + 1;
      if (at < 0 || !AFTER_STRING.test(text)) break;
    } else if (!FILLER.has(char)) break;
  }
  // If a log line was cut off inside an object, an answer on the next line looks like a part of that object.
  if (inner.to > lastString && text[inner.from - 1] === '\n') return { next: inner.from };
  // A stray quote can put the answer's opening brace inside a string. Rescanning only that string keeps this linear.
  return { next: lastString + 1 };
}

/** The last object in the text. It is returned even if broken, so that an earlier draft is never the answer. */
function lastObject(text: string): string | undefined {
  const opening = new RegExp(OPENING);
  let last: string | undefined;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const { json, next } = scanObject(text, match.index);
    const keyEnd = closingQuote(text, opening.lastIndex - 1);
    if (json) last = json;
    else if (text[keyEnd + 1] === ':' && keyEnd > 0) last = text.slice(match.index);
    opening.lastIndex = next;
  }
  return last;
}

function parse(json: string): { value: unknown } | undefined {
  try {
    // OpenAI's strict mode has no optional fields: a model writes null for each one it leaves out.
    return { value: JSON.parse(json, (_key, value: unknown) => value ?? undefined) };
  } catch {
    return undefined;
  }
}

/** Reads the whole text as JSON, or else the last JSON object in it. */
export function readAnswer<T>(
  text: string,
  schema: z.ZodType<T>,
): { ok: true; value: T } | { ok: false; problem: string } {
  const whole = text.trim();
  if (!whole) return { ok: false, problem: 'The answer is empty.' };
  let parsed = parse(whole);
  if (!parsed) {
    const json = lastObject(whole);
    if (!json) return { ok: false, problem: 'The answer holds no JSON object.' };
    parsed = parse(json);
  }
  if (!parsed) return { ok: false, problem: 'The last JSON object in the answer is cut off or is not valid JSON.' };

  const checked = schema.safeParse(parsed.value);
  if (checked.success) return { ok: true, value: checked.data };
  const issues = checked.error.issues
    .slice(0, MAX_ISSUES)
    .map(({ path, message }) => `${path.map(String).join('.') || 'the answer'}: ${message}`.slice(0, 160));
  return { ok: false, problem: `The JSON does not fit the schema. ${issues.join('; ')}` };
}
