import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitParts } from '../../src/briefing/briefing.js';
import { RemarkCleaner } from '../../src/briefing/remarks.js';
import { within } from '../../src/text/deadline.js';
import { createRedactor } from '../../src/text/redact.js';
import { LEFT_OUT, visibleWithin } from '../../src/text/visible.js';
import { LONG } from '../world/tools.js';

const PIECES = [
  '`',
  '```',
  '\n',
  '\n\n',
  '\t',
  ' ',
  '- ',
  '1. ',
  '> ',
  '[',
  ']',
  '(',
  ')',
  '![',
  '[^a]: ',
  '<',
  '<a ',
  '|',
  '|-|\n',
  '\\',
  '*',
  '_',
  '&',
  'www.',
  'http://',
  '@',
  'a',
  '=',
];

test('a job is ended however it would go on, and its other errors are passed on', () => {
  const recurse = (): number => recurse() + 1;
  expect(within(20, () => /(a+)+b/.test('a'.repeat(99)))).toBeUndefined();
  expect(within(60_000, recurse)).toBeUndefined();
  expect(within(60_000, () => 7)).toBe(7);
  expect(() => within(60_000, () => JSON.parse('{'))).toThrow(SyntaxError);
});

test('any repeated markup is either cleaned or left out, and never shows what it hides', { timeout: 3_600_000 }, () => {
  const motif = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 5 }).map((pieces) => pieces.join(''));
  const property = fc.property(motif, motif, fc.boolean(), (lead, body, deepens) => {
    const lines = Array.from(
      { length: deepens ? 60 : 1 },
      (_, at) => lead.repeat(at * 20 + 1) + body.repeat(deepens ? 50 : 65_000),
    );
    expect(visibleWithin(`<!-- HIDDEN -->\n\n${lines.join('\n')}`.slice(0, 65_536), 200)).not.toContain('HIDDEN');
  });
  fc.assert(property, { seed: 18, numRuns: LONG ? 2_000 : 60 });
});

test("a crowd's text runs out of budget before a short comment does, and a writer's never", async () => {
  const long = { author: 'crowd', writer: false, text: 'word '.repeat(13_000) };
  const remarks = [
    ...Array.from({ length: 20 }, () => ({ ...long })),
    { ...long, author: 'owner', writer: true },
    { ...long, author: 'reporter', text: 'Node 20.' },
  ];
  const cleaner = new RemarkCleaner(createRedactor([]));
  const kept = await cleaner.all(remarks);
  expect(kept.slice(-2).map(({ author }) => author)).toEqual(['owner', 'reporter']);
  expect([cleaner.leftOut, kept.some(({ text }) => text === LEFT_OUT)]).toEqual([
    Array(22 - kept.length).fill('crowd'),
    false,
  ]);
  expect(kept.length).toBeLessThan(22);
});

test("writers' words are cut last, and the result fits", () => {
  const part = fc.record({ size: fc.oneof(fc.nat(300), fc.nat(9_000)), untrusted: fc.boolean() });
  const property = fc.property(fc.array(part, { maxLength: 60 }), (sizes) => {
    const parts = sizes.map(({ size, untrusted }, at) => ({ text: `<${String(at)}>`.padEnd(size, 'x'), untrusted }));
    const trusted = parts.filter(({ untrusted }) => !untrusted);
    const text = fitParts(parts, 20_000);
    expect(text.length).toBeLessThan(20_050);
    if (trusted.reduce((sum, part) => sum + part.text.length + 2, 0) < 19_900)
      for (const part of trusted) expect(text).toContain(part.text);
  });
  fc.assert(property, { seed: 18 });
});
