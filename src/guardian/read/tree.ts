import type { Language } from '../files/kinds.js';
import { clean, token, tokenize, type Token } from './tokens.js';

/** Deeper brackets stay flat, so that nothing that walks a tree can run out of stack. */
const MAX_DEPTH = 60;
const OPENER: Record<string, string> = { ')': '(', ']': '[', '}': '{' };

function nest(tokens: readonly Token[]): Token[] {
  const root = token('group', '', 0, []);
  const open = [root];
  for (const next of tokens) {
    const opener = next.kind === 'punctuation' ? OPENER[next.text] : undefined;
    if (opener) {
      const at = open.findLastIndex((group) => group.text === opener);
      if (at > 0) (open.splice(at)[0] as Token).end = next.end;
    } else if (next.kind === 'punctuation' && '([{'.includes(next.text) && open.length < MAX_DEPTH) {
      const group: Token = { ...next, kind: 'group', items: [], end: undefined };
      open.at(-1)?.items.push(group);
      open.push(group);
    } else open.at(-1)?.items.push(next);
  }
  return root.items;
}

const COMPOUND = /^(def|class|if|elif|else|for|while|with|try|except|finally|async|match|case)$/;

function pythonBlocks(tokens: readonly Token[]): Token[] {
  const root: Token[] = [];
  const open = [{ indent: -1, items: root }];
  let header: number | undefined;
  for (const next of tokens) {
    if (next.indent !== undefined) {
      while (next.indent <= (open.at(-1)?.indent ?? -1)) open.pop();
      header = COMPOUND.test(next.text) && open.length < MAX_DEPTH ? next.indent : undefined;
    }
    const isColon = next.text === ':' && header !== undefined;
    const made = isColon ? token('group', '{', next.line, []) : next;
    open.at(-1)?.items.push(made);
    if (isColon) {
      open.push({ indent: header ?? 0, items: made.items });
      header = undefined;
    }
  }
  return root;
}

function rubyBraces(tokens: readonly Token[]): Token[] {
  const out: Token[] = [];
  let [inHeader, brackets] = [false, 0];
  tokens.forEach((next, at) => {
    const insert = (text: string): number => out.push(token('punctuation', text, next.line));
    const previous = tokens[at - 1]?.text ?? '';
    const starts = next.indent !== undefined || /^[;=(]$/.test(previous);
    const goesOn = brackets > 0 || /^(,|&&|\|\||and|or)$/.test(previous);
    if (inHeader && !goesOn && (next.indent !== undefined || /^(;|then|do)$/.test(next.text))) {
      inHeader = false;
      insert('{');
      if (next.indent === undefined) return;
    }
    if (inHeader) brackets += /^[([]$/.test(next.text) ? 1 : /^[)\]]$/.test(next.text) ? -1 : 0;
    const isLabel = tokens[at + 1]?.text === ':';
    const isName = /^(\.|def)$/.test(previous);
    const word = next.kind === 'word' && !isName && !isLabel ? next.text : '';
    if (word === 'do' || word === 'end') return void insert(word === 'do' ? '{' : '}');
    if (/^(else|elsif|when|ensure)$/.test(word) || (word === 'rescue' && starts)) insert('}');
    else if (!/^(def|begin|case)$/.test(word) && !(starts && /^(class|module|if|unless|while|until|for)$/.test(word)))
      return void out.push(next);
    out.push(next);
    const isEndless = word === 'def' && tokens[at + 2]?.text === '=' && tokens[at + 3]?.text !== '(';
    if (/^(else|begin|ensure)$/.test(word)) insert('{');
    else if (!isEndless) [inHeader, brackets] = [true, 0];
  });
  return out;
}

/** Brackets become groups. Python's indented blocks and Ruby's `do … end` become `{` groups, as in other languages. */
export function parse(text: string, language: Language): Token[] {
  const tokens = tokenize(clean(text), language);
  if (language === 'python') return pythonBlocks(nest(tokens));
  return nest(language === 'ruby' ? rubyBraces(tokens) : tokens);
}

export const isBlock = (next: Token | undefined): next is Token & { kind: 'group' } =>
  next?.kind === 'group' && next.text === '{';

const GOES_ON_AFTER = /^([,.=+*/%&<:-]|[=!<>:+-]=+|=>|->|&&|\|\||\?\.|::|and|or|await|new)$/;
const GOES_ON_BEFORE = /^([.?:=+&>]|[=!]==?|\?\.|&&|\|\||=>|throws|extends|implements|where)$/;

export function statementsOf(items: readonly Token[], language: Language): Token[][] {
  const statements: Token[][] = [[]];
  const byLine = language !== 'java' && language !== 'rust';
  items.forEach((next, at) => {
    const current = statements.at(-1) ?? [];
    const previous = items[at - 1];
    // Go's `if x := f(); x != 1 {` is one statement.
    const inHeader = language === 'go' && /^(if|for|switch)$/.test(current[0]?.text ?? '') && next.indent === undefined;
    // A Ruby block's parameters are not the start of its first statement.
    const endsParameters = language === 'ruby' && next.text === '|' && current[0]?.text === '|';
    if ((next.text === ';' && !inHeader) || endsParameters) return void statements.push([]);
    const isTail = /^(else|elif|elsif|catch|except|rescue|finally|ensure|when)$/.test(next.text) && isBlock(previous);
    const ends = byLine
      ? next.indent !== undefined &&
        (language === 'python' || !(GOES_ON_AFTER.test(previous?.text ?? '') || GOES_ON_BEFORE.test(next.text))) &&
        !(language === 'js' && (isBlock(next) || (current.length === 2 && current[0]?.text === 'if')))
      : isBlock(previous) && (next.kind === 'word' || /^[@#]$/.test(next.text));
    // A decorator belongs to what follows it.
    const isDecorator =
      language === 'python' && current[0]?.text === '@' && !isBlock(previous) && current.length < 1000;
    if (ends && !isTail && !isDecorator) statements.push([next]);
    else current.push(next);
  });
  return statements.filter((statement) => statement.length > 0);
}

export function split(items: readonly Token[], separator = /^,$/): Token[][] {
  const parts: Token[][] = [[]];
  for (const next of items) {
    if (next.kind !== 'string' && separator.test(next.text)) parts.push([]);
    else parts.at(-1)?.push(next);
  }
  return parts.filter((part) => part.length > 0);
}

const CLOSER: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

/** Every token's text in order, without the punctuation that formatters add and drop. */
export function flat(items: readonly Token[], into: string[] = []): string[] {
  items.forEach((next, at) => {
    if (next.text === ';' || (next.text === ',' && at === items.length - 1)) return;
    into.push(next.text);
    if (next.kind === 'group') flat(next.items, into).push(CLOSER[next.text] ?? '');
  });
  return into;
}

export const textOf = (items: readonly Token[]): string => flat(items).join(' ');

/** Like `textOf`, but without the contents of strings and brackets, for matching the form of a statement. */
export const shapeOf = (items: readonly Token[]): string =>
  items.map(({ kind, text }) => (kind === 'string' ? '""' : text + (CLOSER[text] ?? ''))).join(' ');
