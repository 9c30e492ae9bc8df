import { closest } from 'fastest-levenshtein';
import { isMap, isNode, isScalar, isSeq, type Document } from 'yaml';
import { z } from 'zod';
import { Config } from './schema.js';

export interface Problem {
  offset: number;
  message: string;
}

type Path = readonly PropertyKey[];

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

export function explain(issue: z.core.$ZodIssue, document: Document): Problem[] {
  const at = (path: Path, message: string): Problem => ({ offset: offsetOf(document, path), message });
  if (issue.code !== 'unrecognized_keys') return [at(issue.path, `${show(issue.path)} ${complaint(issue)}`)];
  return issue.keys.map((key) => {
    const path = [...issue.path, key];
    return at(path, `unknown key ${show(path)}. The nearest key is ${show(nearest(issue.path, key))}`);
  });
}

function complaint(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'needs a value';
      if (issue.expected === 'string' && typeof issue.input !== 'object') return 'must be text: put it in quotes';
      return `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `must be ${issue.values.map(String).join(' or ')}`;
    case 'invalid_key':
      return issue.issues.map(complaint).join(' and ');
    case 'too_small':
      return ['string', 'array'].includes(issue.origin) ? 'must not be empty' : 'must be above 0';
    case 'too_big': {
      const unit = UNITS[issue.origin] ?? '';
      return `must be at most ${String(issue.maximum)}${unit}`;
    }
    default:
      return issue.message;
  }
}

function show(path: Path): string {
  if (path.length === 0) return 'the file';
  const steps = path.map((step) => String(step).slice(0, 60));
  return `\`${steps.join('.').replace(/[`\p{Cc}]/gu, ' ')}\``;
}

/** The schemas under each key of a section. Maps and lists have the one key `*`. */
function children(schema: unknown): Record<string, unknown> {
  if (schema instanceof z.ZodObject) return schema.shape;
  if (schema instanceof z.ZodRecord) return { '*': schema.valueType };
  if (schema instanceof z.ZodArray) return { '*': schema.element };
  const wraps = schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault || schema instanceof z.ZodOptional;
  return wraps ? children(schema.unwrap()) : {};
}

function nearest(section: Path, key: string): Path {
  const here = section.reduce<Record<string, unknown>>(
    (keys, step) => children(keys['*'] ?? keys[String(step)]),
    children(Config),
  );
  // A right key at the wrong depth is a slip of indentation, not of spelling.
  if (Object.hasOwn(Config.shape, key)) return [key];
  const home = Object.keys(here).find((name) => Object.hasOwn(children(here[name]), key));
  if (home) return [...section, home, key];

  const typed = key.slice(0, 60).toLowerCase();
  const names = Object.keys(here);
  const folded = names.map((name) => name.toLowerCase());
  return [...section, names[folded.indexOf(closest(typed, folded))] ?? key];
}

/** Where the path is written, or as much of it as is. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const step of path) {
    const name = String(step).toLowerCase();
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value).toLowerCase() === name)
      : undefined;
    const written: unknown = isSeq(node) ? node.items[Number(step)] : pair?.key;
    if (!isNode(written)) break;
    offset = written.range?.[0] ?? offset;
    node = pair ? pair.value : written;
  }
  return offset;
}
