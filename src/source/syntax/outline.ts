// A parser says where the strings, comments, blocks and statements of a text are. This makes tokens of the text by that.
import { token, type Token } from './tokens.js';

export interface Span {
  startIndex: number;
  endIndex: number;
}

export interface TokenRules {
  /** Matches a name, if that may hold more than letters, digits, `_` and `$`. */
  word?: RegExp;
  /** Finds the statements that the parser does not tell of. */
  startsStatement?: (previous: Token | undefined, next: Token, startsLine: boolean) => boolean;
}

interface Note {
  kind: 'open' | 'close' | 'replace';
  at: number;
  end: number;
  made?: Token;
}

/** Deeper brackets stay flat, so that nothing that walks a tree can run out of stack. */
const MAX_DEPTH = 60;
const OPENER: Record<string, string> = { ')': '(', ']': '[', '}': '{' };
const QUOTE = /^(?:[a-zA-Z]{0,2}(#*)("""|'''|['"`])|%[qQx]?\W)/;
const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/u;
const NUMBER = /(?:(?<![\w)\]] ?)-|(?<=[a-z] )-)?\d[\d_]*(?:\.\d[\d_]*)?(?:[eE][+-]?\d+)?\w*/;
const PUNCTUATION = /===|!==|\.\.\.|[=!<>:+-]=|=>|->|&&|\|\||::|\?\.|=~|\+\+|--|\S/;

/** A string's content in double quotes. A regular expression or a symbol stays as it is written. */
function contentOf(written: string): string {
  const [opening, hashes = '', quote = ' '] = QUOTE.exec(written) ?? [];
  if (!opening) return written;
  const content = written.slice(opening.length, -(quote + hashes).length);
  return `"${content.replace(/\\(['"`])/g, '$1').replace(/\n[ \t]+/g, '\n')}"`;
}

export class Outline {
  /** A 1 at each offset where a statement starts. */
  private readonly statementStarts: Uint8Array;
  private readonly notes: Note[] = [];

  constructor(readonly text: string) {
    this.statementStarts = new Uint8Array(text.length);
  }

  statementAt(offset: number): void {
    this.statementStarts[offset] = 1;
  }

  /** Leaves the span out, or puts one token in its place. */
  replace({ startIndex: at, endIndex: end }: Span, kind?: Token['kind'], text = ''): void {
    this.notes.push({ kind: 'replace', at, end, made: kind && token(kind, text, 0) });
  }

  string(span: Span): void {
    this.replace(span, 'string', contentOf(this.text.slice(span.startIndex, span.endIndex)));
  }

  /** Puts brackets around the span. Note an outer one before an inner one. */
  group({ startIndex: at, endIndex: end }: Span, bracket: string, belongsToCall?: true): void {
    const made = { ...token('group', bracket, 0, []), belongsToCall };
    if (at < end) this.notes.push({ kind: 'open', at, end, made }, { kind: 'close', at: end, end, made });
  }

  /** Brackets become groups. */
  tokens({ word = WORD, startsStatement }: TokenRules, firstLine = 1): Token[] {
    const pattern = new RegExp(`(${word.source})|(${NUMBER.source})|${PUNCTUATION.source}`, 'gu');
    const root: Token[] = [];
    const open: { group: Token; items: Token[] }[] = [];
    let [position, line, lastLine, newline] = [0, firstLine, 0, this.text.indexOf('\n')];
    const add = (next: Token, start: number, end: number, isWritten = true): void => {
      for (; newline >= 0 && newline < start; line++) newline = this.text.indexOf('\n', newline + 1);
      const items = open.at(-1)?.items ?? root;
      next.line = line;
      next.start = start;
      next.end = end;
      next.startsStatement =
        isWritten && (this.statementStarts[start] === 1 || startsStatement?.(items.at(-1), next, line > lastLine));
      if (isWritten) this.statementStarts[start] = 0;
      lastLine = line;
      items.push(next);
      if (next.kind === 'group') open.push({ group: next, items: open.length < MAX_DEPTH ? next.items : items });
    };
    const readUpTo = (limit: number): void => {
      const part = this.text.slice(position, limit);
      for (let found = pattern.exec(part); found; found = pattern.exec(part)) {
        const text = found[0];
        const start = position + found.index;
        const end = start + text.length;
        const group = open.at(-1)?.group;
        if (found[1]) add(token('word', text, 0), start, end);
        else if (found[2]) add(token('number', text.replaceAll('_', '').toLowerCase(), 0), start, end);
        else if ('([{'.includes(text)) add(token('group', text, 0, []), start, end);
        else if (!OPENER[text]) add(token('punctuation', text, 0), start, end);
        else if (group?.text === OPENER[text] && open.pop()) group.end = end;
      }
      position = limit;
    };

    this.notes.sort((a, b) => a.at - b.at || Number(b.kind === 'close') - Number(a.kind === 'close'));
    for (const { kind, at, end, made } of this.notes) {
      // It lies inside a string or a comment.
      if (at < position) continue;
      readUpTo(at);
      const depth = kind === 'close' ? open.findLastIndex(({ group }) => group === made) : -1;
      if (depth >= 0) open.length = depth;
      if (made && kind !== 'close') add(made, at, end, kind === 'replace');
      if (kind === 'replace') position = end;
    }
    readUpTo(this.text.length);
    return root;
  }
}
