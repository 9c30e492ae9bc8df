import { crc32, deflateSync } from 'node:zlib';

function chunk(type: string, data: Buffer) {
  const [length, sum] = [Buffer.alloc(4), Buffer.alloc(4)];
  const body = Buffer.concat([Buffer.from(type), data]);
  length.writeUInt32BE(data.length);
  sum.writeUInt32BE(crc32(body));
  return Buffer.concat([length, body, sum]);
}

/** A grey square of 16 by 16 pixels. */
export const pngOf = (grey: number) =>
  Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.from([0, 0, 0, 16, 0, 0, 0, 16, 8, 0, 0, 0, 0])),
    chunk('IDAT', deflateSync(Buffer.from(Array.from({ length: 17 * 16 }, (_, at) => (at % 17 === 0 ? 0 : grey))))),
    chunk('IEND', Buffer.alloc(0)),
  ]);

export const PNG = pngOf(128);
