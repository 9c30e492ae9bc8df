import { SaxesParser } from 'saxes';
import { parse as parseToml, TomlError } from 'smol-toml';
import { isMap, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { languageOf, LANGUAGES } from '../../languages/all.js';
import { parseFile } from '../../source/parse.js';
import { Outline } from '../../source/syntax/outline.js';
import type { Token } from '../../source/syntax/tokens.js';
import { split, statementsOf, textOf } from '../../source/syntax/tree.js';
import { OPTION_FILES, SETTINGS } from './known.js';

/** One key of a configuration file with its values, whatever the file's format. */
export interface ConfigEntry {
  /** The names of the enclosing sections and its own, each after a dot: `.jest.testMatch`. */
  key: string;
  values: string[];
  line: number;
}

export interface Entries {
  entries: ConfigEntry[];
  errorLine?: number;
}

const unquoted = (text: string): string => text.replace(/^["':]|["']$/g, '');

function valuesIn(tokens: readonly Token[]): string[] {
  return tokens.flatMap((next) => {
    if (next.kind === 'group') return next.text === '{' ? [] : valuesIn(next.items);
    return next.kind === 'string' || next.kind === 'number' || /^(true|false)$/i.test(next.text)
      ? unquoted(next.text)
      : [];
  });
}

/** JSON, and configuration that is written as code. */
function fromCode(items: readonly Token[], path: string): ConfigEntry[] {
  return statementsOf(items)
    .flatMap((statement) => split(statement).map((part) => ({ part, head: statement })))
    .flatMap(({ part, head }) => {
      // In `exclude 'a', 'b'`, the second part has no name of its own.
      const named = part[0]?.kind === 'string' && part[1]?.text !== ':' ? head.slice(0, 8) : part;
      const end = named.findIndex(
        (next, at) => !(next.kind === 'word' || /^(\.|::)$/.test(next.text) || (at === 0 && named[1]?.text === ':')),
      );
      const name = named
        .slice(0, Math.max(end, 0))
        .map(({ text }) => unquoted(text))
        .join('');
      const argument =
        part.at(-1)?.text === '{'
          ? valuesIn(part.slice(0, -1).filter((next) => next.text === '(' || next.text === '<')).join('')
          : '';
      const section = SETTINGS.map(({ sectionOf }) => sectionOf?.(textOf(part.slice(0, -1)))).find(Boolean);
      const key = `${path}.${section ?? name}${argument && `.${argument}`}`.slice(-300);
      const rest = named === part ? part.slice(Math.max(end, 0)) : part;
      const nested = (tokens: readonly Token[]): ConfigEntry[] =>
        tokens.flatMap((next) => (next.text === '{' ? fromCode(next.items, key) : nested(next.items)));
      return [{ key, values: valuesIn(rest), line: part[0]?.line ?? 1 }, ...nested(rest)];
    });
}

const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?(?:\*\/|$)|("{3}|'{3})[^]*?(?:\1|$)|(["'])(?:\\.|(?!\2)[^\\\n])*\2?/g;

/** Gradle's scripts, and JSON with comments. A line is a statement, unless an operator joins it to the one before. */
function tokensOf(text: string): Token[] {
  const outline = new Outline(text);
  for (const { 0: found, index } of text.matchAll(COMMENT_OR_STRING)) {
    const span = { startIndex: index, endIndex: index + found.length };
    if (found.startsWith('/')) outline.replace(span);
    else outline.string(span);
  }
  return outline.tokens({
    startsStatement: (previous, { kind }, startsLine) =>
      previous?.text === ';' || (startsLine && kind === 'word' && previous?.kind !== 'punctuation'),
  });
}

function fromToml(text: string): ConfigEntry[] {
  const lines = new Map(text.split('\n').map((row, at) => [/^\s*"?([\w.-]*)/.exec(row)?.[1], at + 1]));
  const isTable = (item: unknown): item is object => typeof item === 'object' && !Array.isArray(item);
  const visit = (value: unknown, key: string): ConfigEntry[] => {
    const all: unknown[] = [value].flat();
    const plain = (items: unknown[]): unknown[] => items.filter((item) => !isTable(item));
    // A list inside a list is a command.
    const values = plain(all).map((item) => plain([item].flat()).join(' '));
    const inner = all
      .filter(isTable)
      .flatMap(Object.entries)
      .flatMap(([name, item]) => visit(item, `${key}.${name}`));
    return values.length > 0 ? [{ key, values, line: lines.get(key.split('.').at(-1)) ?? 1 }, ...inner] : inner;
  };
  return visit(parseToml(text), '');
}

/** INI and properties files. */
function fromIni(text: string): ConfigEntry[] {
  const entries: ConfigEntry[] = [];
  let section = '';
  text.split('\n').forEach((row, at) => {
    const content = row
      .slice(0, 2000)
      .replace(/(^|\s)[#;].*/, '')
      .trim();
    const header = /^\[+([\w.:"' -]+)\]+$/.exec(row.trim())?.[1];
    const [, key, value] =
      /^([\w.-]+) *[=:](.*)/.exec(/^\s/.test(row) && !/^[\w.-]+ = /.test(content) ? '' : content) ?? [];
    if (header) section = header;
    else if (key) entries.push({ key: `.${section}.${key}`, values: [], line: at + 1 });
    const rest = header ? '' : (value ?? content).trim();
    if (rest) entries.at(-1)?.values.push(rest.replace(/^"(.*)"$/, '$1'));
  });
  return entries;
}

function fromXml(text: string): Entries {
  const read: Entries = { entries: [] };
  const open: string[] = [];
  const parser = new SaxesParser();
  parser.on('error', () => (read.errorLine ??= parser.line));
  parser.on('opentag', ({ name }) => open.push(name));
  parser.on('closetag', () => open.pop());
  for (const event of ['text', 'cdata'] as const)
    parser.on(event, (content) => {
      const value = content.trim();
      const [parent = '', name] = open.slice(-2);
      if (name && SETTINGS.some(({ namedBy }) => namedBy?.[parent] === name)) open.splice(-2, 1, value);
      if (value) read.entries.push({ key: `.${open.slice(-12).join('.')}`, values: [value], line: parser.line });
    });
  parser.write(text).close();
  return read;
}

function fromYaml(text: string): ConfigEntry[] {
  const lineCounter = new LineCounter();
  const visit = (node: unknown, key: string): ConfigEntry[] => {
    if (key.length > 300) return [];
    if (isMap(node)) return node.items.flatMap((pair) => visit(pair.value, `${key}.${String(pair.key)}`));
    if (isSeq(node)) return node.items.flatMap((item, at) => visit(item, isScalar(item) ? key : `${key}.${at}`));
    return isScalar(node)
      ? [{ key, values: [String(node.value)], line: lineCounter.linePos(node.range?.[0] ?? 0).line }]
      : [];
  };
  return visit(parseDocument(text, { lineCounter, uniqueKeys: false }).contents, '');
}

/** A Makefile's or justfile's targets, each with its prerequisites and recipe as commands. */
function fromMake(text: string): ConfigEntry[] {
  const variables = new Map(
    [...text.matchAll(/^(\w+) *[:?]?= *(.{0,200})/gm)].map(([, name, value = '']) => [name, value]),
  );
  const entries: ConfigEntry[] = [];
  const lenient = /^\.IGNORE: *$/m.test(text) ? '-' : '';
  let rule = '';
  text
    .replace(/\\\n/g, ' \0')
    .split('\n')
    .reduce((line, row) => {
      const [, name, needs = ''] = /^([\w/.-]+) *:(?!=)([^#]*)/.exec(row) ?? [];
      if (name) rule = name;
      const recipe = row
        .replaceAll('\0', '')
        .trim()
        .replace(/\$[({](\w+)[)}]/g, (whole, variable: string) =>
          variable === 'MAKE' ? 'make' : (variables.get(variable) ?? whole),
        );
      const values = name
        ? (needs.match(/[\w/.-]+/g) ?? []).map((need) => `make ${need}`)
        : /^\s/.test(row)
          ? [lenient + recipe]
          : [];
      if (values.length > 0 && !rule.startsWith('.')) entries.push({ key: `.make.${rule}`, values, line });
      return line + row.split('\0').length;
    }, 1);
  return entries;
}

function fromText(path: string, text: string): ConfigEntry[] {
  if (/(makefile|justfile|\.mk)$/i.test(path)) return fromMake(text);
  if (/\.ya?ml$|\.taprc$/.test(path)) return fromYaml(text);
  if (path.endsWith('.toml')) return fromToml(text);
  if (/\.(ini|cfg|properties|coveragerc)$/.test(path)) return fromIni(text);
  if (OPTION_FILES.test(path))
    return [{ key: '.addopts', values: text.split('\n').filter((row) => !row.startsWith('#')), line: 1 }];
  if (/\.sh$|(^|\/)(scripts?|bin|\.ci)\/[\w-]+$/.test(path)) return [{ key: '.shell', values: [text], line: 1 }];
  return fromCode(tokensOf(text), '');
}

export async function entriesOf(path: string, text: string): Promise<Entries> {
  if (/\.xml(\.dist)?$/.test(path)) return fromXml(text);
  const language = languageOf(path) ?? LANGUAGES.find(({ settings }) => settings.codeFiles?.test(path));
  const code = language && (await parseFile(path, text, language));
  try {
    const entries = code ? fromCode(code.tree, '') : fromText(path, text);
    return {
      entries: entries.filter(({ key }) => language?.settings.keysInCode?.test(key) ?? true),
      errorLine: code?.errorLine,
    };
  } catch (error) {
    if (error instanceof TomlError) return { entries: [], errorLine: error.line };
    throw error;
  }
}
