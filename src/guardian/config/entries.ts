import { isMap, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type { Token } from '../read/tokens.js';
import { parse, split, statementsOf, textOf } from '../read/tree.js';

/** One key of a configuration file with its values, whatever the file's format. */
export interface ConfigEntry {
  /** The names of the enclosing sections and its own, each after a dot: `.jest.testMatch`. */
  key: string;
  values: string[];
  line: number;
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

/** JSON, and configuration written as JavaScript, Gradle, Python or Ruby. */
function fromCode(items: readonly Token[], path: string): ConfigEntry[] {
  return statementsOf(items, 'js')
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
      const isTestTask = name === 'tasks.withType' && /\bTest\b/.test(textOf(part.slice(0, -1)));
      const key = `${path}.${isTestTask ? 'test' : name}${argument && `.${argument}`}`.slice(-300);
      const rest = named === part ? part.slice(Math.max(end, 0)) : part;
      const nested = (tokens: readonly Token[]): ConfigEntry[] =>
        tokens.flatMap((next) => (next.text === '{' ? fromCode(next.items, key) : nested(next.items)));
      return [{ key, values: valuesIn(rest), line: part[0]?.line ?? 1 }, ...nested(rest)];
    });
}

/** INI, TOML and properties files. */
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
    const strings = /^["'[]/.test(rest)
      ? [...rest.matchAll(/"([^"]+)"|'([^']+)'/g)].map((found) => found[1] ?? found[2] ?? '')
      : [rest];
    entries.at(-1)?.values.push(...strings.filter((one) => /[^\]\s]/.test(one)));
  });
  return entries;
}

function fromXml(text: string): ConfigEntry[] {
  const entries: ConfigEntry[] = [];
  const open: string[] = [];
  let line = 1;
  for (const [whole, closes, name, empty, content = ''] of text.matchAll(
    /<!--[^]*?(?:-->|$)|<(\/?)([\w.:-]+)[^<>]*?(\/?)>([^<]*)|[^<]+/g,
  )) {
    if (name && closes) open.pop();
    else if (name && !empty) {
      // Maven calls every plugin `<plugin>`, so the key uses its artifactId to tell them apart.
      if (name === 'artifactId' && open.at(-1) === 'plugin') open.splice(-1, 1, content.trim());
      open.push(name);
      if (content.trim()) entries.push({ key: `.${open.slice(-12).join('.')}`, values: [content.trim()], line });
    }
    line += whole.split('\n').length - 1;
  }
  return entries;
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

export function entriesOf(path: string, text: string): ConfigEntry[] {
  if (/(makefile|justfile|\.mk)$/i.test(path)) return fromMake(text);
  if (/\.ya?ml$|\.taprc$/.test(path)) return fromYaml(text);
  if (/\.xml(\.dist)?$/.test(path)) return fromXml(text);
  if (/\.(ini|toml|cfg|properties|coveragerc)$/.test(path)) return fromIni(text);
  if (/(\.rspec|\.opts|maven\.config)$/.test(path))
    return [{ key: '.addopts', values: text.split('\n').filter((row) => !row.startsWith('#')), line: 1 }];
  if (/\.sh$|(^|\/)(scripts?|bin|\.ci)\/[\w-]+$/.test(path)) return [{ key: '.shell', values: [text], line: 1 }];
  const language = path.endsWith('.py') ? 'python' : /(\.rb|Rakefile|\.simplecov)$/.test(path) ? 'ruby' : 'js';
  return fromCode(parse(text, language), '');
}
