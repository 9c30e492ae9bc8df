import type { Language } from '../files/kinds.js';

export interface Token {
  kind: 'word' | 'string' | 'number' | 'punctuation' | 'group';
  /** A string's text is its content in double quotes, however it was quoted. A group's is its opening bracket. */
  text: string;
  line: number;
  /** The column, on the first token of a line only. */
  indent?: number;
  /** Its offsets in the text after `clean`, closing bracket included. A token that the reader makes up has none. */
  start?: number;
  end?: number;
  items: Token[];
}

const C_COMMENT = /\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)/y;
const COMMENT: Record<Language, RegExp> = {
  js: /#![^\n]*|\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)/y,
  go: C_COMMENT,
  rust: C_COMMENT,
  java: C_COMMENT,
  python: /#[^\n]*|\\\n/y,
  ruby: /#[^\n]*|\\\n|(?<=^|\n)=begin[^]*?(?:\n=end|$)|(?<=\n)__END__\n[^]*/y,
};
const QUOTE: Record<Language, RegExp> = {
  // An apostrophe inside a word is JSX text.
  js: /(?<!\w)'|["`]/y,
  go: /['"`]/y,
  java: /"""|['"]/y,
  rust: /[bc]?r#{0,9}"|[bc]?"|b?'(?=\\|[^]')/uy,
  python: /[rbfuRBFU]{0,2}(?:"""|'''|['"])/y,
  ruby: /['"`]|%[qQwWiIr]?[([{]|%[qQwWr][|!/<]/y,
};
const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/uy;
const RUBY_WORD = /@{0,2}[\p{L}_$][\p{L}\p{N}_]*(?:[?!](?!=))?/uy;
const NUMBER = /(?:(?<![\w)\]] ?)-|(?<=[a-z] )-)?\d[\d_]*(?:\.\d[\d_]*)?(?:[eE][+-]?\d+)?\w*/y;
const PUNCTUATION = /===|!==|\.\.\.|[=!<>:+-]=|=>|->|&&|\|\||::|\?\.|=~|\+\+|--|[^]/y;
const REGEX = /\/(?:\\.|\[(?:\\.|[^\]\\\n]){0,200}\]|[^/\\\n[]){1,500}\/[a-z]*/y;
const SYMBOL = /(?<![\w:"']):[a-zA-Z_]\w*[?!]?/y;
const HEREDOC = /<<[~-]?(['"]?)([A-Z_]\w*)\1/y;
const CLOSER: Record<string, string> = { '(': ')', '[': ']', '{': '}', '<': '>' };
const NO_ITEMS: Token[] = [];

export const token = (kind: Token['kind'], text: string, line: number, items = NO_ITEMS): Token => ({
  kind,
  text,
  line,
  items,
});

export const clean = (text: string): string => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');

/** Where the string's content ends, and where the next token may start. */
function stringEnd(text: string, start: number, quote: string, language: Language): [number, number] {
  const last = quote.slice(-1);
  const hashes = language === 'rust' ? /r(#*)"/.exec(quote)?.[1] : undefined;
  const closer = /"""|'''/.exec(quote)?.[0] ?? (CLOSER[last] ?? last) + (hashes ?? '');
  const isRaw = hashes !== undefined || (language === 'go' && last === '`');
  const isOneLine = closer.length === 1 && last !== '`' && language !== 'rust' && language !== 'ruby';
  const hole = language === 'js' && last === '`' ? '${' : language === 'ruby' && last === '"' ? '#{' : undefined;
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const char = text[at];
    if (char === '\\' && !isRaw) at++;
    else if (hole && depth > 0) depth += char === '{' ? 1 : char === '}' ? -1 : 0;
    else if (hole && text.startsWith(hole, at)) [depth, at] = [1, at + 1];
    else if (char === last && last in CLOSER) depth++;
    else if (text.startsWith(closer, at) && depth-- === 0) return [at, at + closer.length];
    else if (char === '\n' && isOneLine) return [at, at];
  }
  return [text.length, text.length];
}

function opensRegex(previous: Token | undefined, text: string, at: number, language: Language): boolean {
  if (language !== 'js' && language !== 'ruby') return false;
  if (previous?.kind === 'punctuation') return !/^[)\]}<]$/.test(previous.text);
  if (previous?.kind !== 'word') return !previous;
  return language === 'ruby' ? text[at - 1] === ' ' && text[at + 1] !== ' ' : previous.text === 'return';
}

/** Splits code into tokens and drops comments. It never fails: an unknown character becomes punctuation. */
export function tokenize(text: string, language: Language): Token[] {
  const tokens: Token[] = [];
  const heredocs: { end: string; into: Token }[] = [];
  let [at, line, lineStart, isFirst] = [0, 1, 0, true];
  const match = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    return pattern.exec(text)?.[0];
  };
  const moveTo = (end: number): void => {
    for (; at < end; at++) if (text[at] === '\n') [line, lineStart] = [line + 1, at + 1];
  };
  const push = (kind: Token['kind'], value: string, end = at + value.length): Token => {
    const made: Token = { kind, text: value, line, items: NO_ITEMS, start: at, end };
    if (isFirst) made.indent = at - lineStart;
    isFirst = false;
    tokens.push(made);
    moveTo(end);
    return made;
  };
  while (at < text.length) {
    let found: string | undefined;
    if (text[at] === ' ' || text[at] === '\t') at++;
    else if (text[at] === '\n') {
      moveTo(at + 1);
      isFirst = true;
      for (const { end, into } of heredocs.splice(0)) {
        const rows: string[] = [];
        while (at < text.length && rows.at(-1) !== end) {
          rows.push((match(/[^\n]*/y) ?? '').trim());
          moveTo(text.indexOf('\n', at) + 1 || text.length);
        }
        into.text = `"${rows.slice(0, -1).join('\n')}"`;
      }
    } else if ((found = match(COMMENT[language]))) moveTo(at + found.length);
    else if ((found = match(QUOTE[language]))) {
      const [end, next] = stringEnd(text, at + found.length, found, language);
      const content = text.slice(at + found.length, end).replace(/\\(['"`])/g, '$1');
      // Ruby's `%w[a b]` is a list.
      if (/^%[wi]/i.test(found)) {
        push('punctuation', '[', at);
        for (const word of content.trim().split(/\s+/))
          for (const made of [`"${word}"`, ',']) push(made === ',' ? 'punctuation' : 'string', made, at);
        push('punctuation', ']', next);
      } else push('string', `"${content.replace(/\n[ \t]+/g, '\n')}"`, next);
    } else if ((found = match(language === 'ruby' ? RUBY_WORD : WORD))) push('word', found);
    else if ((found = match(NUMBER))) push('number', found.replaceAll('_', '').toLowerCase(), at + found.length);
    else if (text[at] === '/' && opensRegex(tokens.at(-1), text, at, language) && (found = match(REGEX)))
      push('string', found);
    else if (language === 'ruby' && (found = match(SYMBOL))) push('string', found);
    else if (language === 'ruby' && (found = match(HEREDOC)))
      heredocs.push({ end: found.replace(/\W/g, ''), into: push('string', found) });
    else push('punctuation', match(PUNCTUATION) ?? ' ');
  }
  return tokens;
}
