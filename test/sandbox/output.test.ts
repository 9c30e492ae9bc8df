import fc from 'fast-check';
import { expect, it } from 'vitest';
import { keepEnds, splitLines } from '../../src/sandbox/output.js';

it('gives the same lines however the text is chunked', () => {
  const chunks = fc.array(fc.string({ unit: fc.constantFrom('a', 'é', '\n', '\r') }));
  const property = fc.property(chunks, (parts) => {
    const lines: string[] = [];
    const splitter = splitLines((line) => lines.push(line));
    for (const part of [...parts, 'end']) splitter.add(part);
    splitter.end();
    expect(lines).toEqual(`${parts.join('')}end`.split(/\r?\n/));
  });
  fc.assert(property, { seed: 1 });
});

it.each(['\n', ' '])('never leaves half a word at a cut between %j', (gap) => {
  const kept = keepEnds();
  for (let count = 0; count < 100_000; count++) kept.add(`a-whole-secret-token${gap}`);
  const [start, end] = kept.end().split(/\n\[\d+ bytes left out\]\n/);
  expect(new Set(`${String(start)}${gap}${String(end)}`.trim().split(gap))).toEqual(new Set(['a-whole-secret-token']));
});
