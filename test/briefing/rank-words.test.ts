import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bagOf, MOST_CHARACTERS, termsOf } from '../../src/briefing/rank/words.js';

test.each([
  ['parse', 'parsing'],
  ['parsers', 'parsed'],
  ['retry', 'retries'],
  ['stop', 'stopped'],
  ['hostName', 'HOST_NAME'],
  ['host name', 'host-name'],
  ['café', 'CAFÉ'.normalize('NFD')],
])('%s and %s give the same terms', (a, b) => {
  expect(termsOf(a)).not.toEqual([]);
  expect(termsOf(a)).toEqual(termsOf(b));
});

test('a text leaves no trace in the next one', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aBs_ 1Я가é😀\0') });
  const property = fc.property(text, text, (a, b) => {
    const first = bagOf(a);
    bagOf(b);
    expect(bagOf(a)).toEqual(first);
  });
  fc.assert(property, { seed: 1 });
});

test('a text past the limit is read up to it, however many different terms it has', () => {
  const han = (at: number) => String.fromCharCode(0x4e00 + (at % 2 ? at % 997 : at % 1009));
  const text = Array.from({ length: MOST_CHARACTERS + 10 }, (_, at) => han(at)).join('');
  expect(bagOf(text).words).toBe(MOST_CHARACTERS);
});
