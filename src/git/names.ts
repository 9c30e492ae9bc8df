// A file's name may be any bytes. Each byte that is no UTF-8 gets a private character as its stand-in, so that the string
// still names that file.
import { isUtf8 } from 'node:buffer';

const STAND_IN = 0x10fe00;
const STAND_INS = /([\u{10FE80}-\u{10FEFF}])/u;

/** For output that holds names. */
export const decodeNames = (output: Buffer): string =>
  output.toString('latin1').replace(/[\x80-\xff]+/g, (run) => {
    const bytes = Buffer.from(run, 'latin1');
    const text = bytes.toString();
    if (isUtf8(bytes) && !STAND_INS.test(text)) return text;
    return Array.from(bytes, (byte) => String.fromCodePoint(STAND_IN + byte)).join('');
  });

export const encodeNames = (text: string): Buffer =>
  Buffer.concat(
    text
      .split(STAND_INS)
      .map((part, at) => (at % 2 ? Buffer.of((part.codePointAt(0) ?? 0) - STAND_IN) : Buffer.from(part))),
  );

/** Of a list in which a zero byte ends each entry. */
export const entriesIn = (output: Buffer): string[] => decodeNames(output).split('\0').slice(0, -1);

export const listOf = (entries: readonly string[]): Buffer => encodeNames(entries.map((each) => `${each}\0`).join(''));

export const onDisk = (folder: string, path: string): Buffer => encodeNames(`${folder}/${path}`);
