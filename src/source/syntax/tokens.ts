export interface Token {
  kind: 'word' | 'string' | 'number' | 'punctuation' | 'group';
  /** A string's text is its content in double quotes, however it was quoted. A group's is its opening bracket. */
  text: string;
  line: number;
  startsStatement?: boolean;
  /** For a block that is handed to the call before it. */
  belongsToCall?: boolean;
  /** Its offsets in the text after `clean`, closing bracket included. A token that the reader makes up has none. */
  start?: number;
  end?: number;
  items: Token[];
}

const NO_ITEMS: Token[] = [];

export const token = (kind: Token['kind'], text: string, line: number, items = NO_ITEMS): Token => ({
  kind,
  text,
  line,
  items,
  startsStatement: undefined,
  belongsToCall: undefined,
  start: undefined,
  end: undefined,
});

export const clean = (text: string): string => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
