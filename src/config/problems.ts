import { closest } from 'fastest-levenshtein';
import { isMap, isNode, isScalar, isSeq, type Document } from 'yaml';
import * as z from 'zod';

export interface Problem {
  offset: number;
  message: string;
}

export type Path = readonly PropertyKey[];

/** A kind of YAML file: its schema, what messages call the whole file, and how they show the path of a key. */
export interface Format<T = unknown> {
  schema: z.ZodType<T>;
  whole: string;
  show(path: Path): string;
}

const KINDS: Record<string, string> = {
  string: 'text',
  int: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list, such as `[a, b]`',
  object: 'a mapping of `key: value`',
  record: 'a mapping of `name: value`',
};

const UNITS: Record<string, string> = { string: ' characters', array: ' entries' };

export function explain(issue: z.core.$ZodIssue, document: Document, format: Format): Problem[] {
  const show = (path: Path): string => (path.length > 0 ? format.show(path.map(printable)) : format.whole);
  if (issue.code !== 'unrecognized_keys')
    return [{ offset: locate(document, issue.path).offset, message: `${show(issue.path)} ${complaint(issue)}` }];
  return issue.keys.map((key) => {
    const path = [...issue.path, key];
    const { offset, node } = locate(document, path);
    // In `{ title: one, two }`, YAML reads `two` as a key with no colon.
    const hint =
      node === null
        ? 'Text with a comma needs quotes inside `{ }`'
        : `The nearest key is ${show(nearest(format.schema, issue.path, key))}`;
    return { offset, message: `unknown key ${show(path)}. ${hint}` };
  });
}

const printable = (segment: PropertyKey): PropertyKey =>
  typeof segment === 'string' ? segment.slice(0, 60).replace(/[`\p{Cc}]/gu, ' ') : segment;

function complaint(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'needs a value';
      if (issue.expected === 'string' && typeof issue.input !== 'object') return 'must be text: put it in quotes';
      if (typeof issue.input === 'string' && ['number', 'int'].includes(issue.expected))
        return 'must be a number, written with no quotes, commas or unit';
      if (issue.expected === 'boolean' && typeof issue.input === 'string')
        return 'must be true or false, with no quotes';
      return `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `must be ${issue.values.map(String).join(' or ')}`;
    case 'invalid_key':
      return issue.issues.map(complaint).join(' and ');
    case 'too_small':
      if (['string', 'array'].includes(issue.origin)) return 'must not be empty';
      return `must be ${issue.inclusive ? 'at least' : 'above'} ${String(issue.minimum)}`;
    case 'too_big': {
      const unit = UNITS[issue.origin] ?? '';
      return `must be at most ${String(issue.maximum)}${unit}`;
    }
    default:
      // The plan's schema words its messages as orders ("use …"), because agents read them too.
      return issue.message.startsWith('use ') ? `must ${issue.message}` : issue.message;
  }
}

/** The schemas under each key of a section. Maps and lists have the one key `*`. */
function children(schema: unknown): Record<string, unknown> {
  if (schema instanceof z.ZodObject) return schema.shape;
  if (schema instanceof z.ZodRecord) return { '*': schema.valueType };
  if (schema instanceof z.ZodArray) return { '*': schema.element };
  if (schema instanceof z.ZodPipe) return children(schema.in);
  const wraps = schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault || schema instanceof z.ZodOptional;
  return wraps ? children(schema.unwrap()) : {};
}

function nearest(root: z.ZodType, section: Path, key: string): Path {
  const here = section.reduce<Record<string, unknown>>(
    (keys, segment) => children(keys['*'] ?? keys[String(segment)]),
    children(root),
  );
  // A key that is valid at the top level or one level down was probably indented wrongly, not misspelt.
  if (Object.hasOwn(children(root), key)) return [key];
  const home = Object.keys(here).find((name) => Object.hasOwn(children(here[name]), key));
  if (home) return [...section, home, key];

  const typed = key.slice(0, 60).toLowerCase();
  const names = Object.keys(here);
  const lowerCased = names.map((name) => name.toLowerCase());
  return [...section, names[lowerCased.indexOf(closest(typed, lowerCased))] ?? key];
}

/** Where the key at `path` is written in the file or, if it is missing, its nearest parent. */
function locate(document: Document, path: Path): { offset: number; node: unknown } {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const segment of path) {
    const name = String(segment).toLowerCase();
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value).toLowerCase() === name)
      : undefined;
    const written: unknown = isSeq(node) ? node.items[Number(segment)] : pair?.key;
    if (!isNode(written)) break;
    offset = written.range?.[0] ?? offset;
    node = pair ? pair.value : written;
  }
  return { offset, node };
}
