import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { readAnswer } from '../../src/agents/answer.js';

const Answer = z.object({
  status: z.enum(['success', 'blocked']),
  summary: z.string(),
  details: z.string().optional(),
});
const value = { status: 'success', summary: 'Closes } and { with "quotes", \\ and ```json\n{"a":1}\n```' };
const json = JSON.stringify(value);
const pretty = JSON.stringify(value, null, 2);
const draft = '{"status":"blocked","summary":"draft"}';

test.each([
  ['the whole text', json],
  ['a BOM and CRLF', `\uFEFF${pretty.replaceAll('\n', '\r\n')}\r\n`],
  ['a fence in prose', `Here it is:\n\`\`\`json\n${pretty}\n\`\`\`\nAnything else?`],
  ['no fence', `Done. ${json} Bye.`],
  ['a draft before it', `${draft}\nNo, wait:\n${json}`],
  ['stray braces and quotes before it', `if (a) { say "hi } {" ${json}`],
  ['code after it', `${json}\nI left \`function f() {}\` and { a: 1 } alone. }`],
  ['a first try cut off in a string', `{"status":"succ${json}`],
  ['a log line cut off after a comma', `{"level":30,\n${json}`],
  ['a log line cut off in a string', `{"message":"abc\n${json}`],
  ['null for a field left out', JSON.stringify({ ...value, details: null })],
])('reads an answer with %s', (_, text) => {
  expect(readAnswer(text, Answer)).toEqual({ ok: true, value });
});

test.each([
  [' \n', 'is empty'],
  ['All done!', 'no JSON object'],
  ['{"status":"success","summary":"x",}', 'not valid JSON'],
  [`${draft}\n{"status":"success","summary":"cut`, 'cut off'],
  [`{"example":${draft},"status":"succ`, 'cut off'],
  ['{"status":"done"}', /status: .*summary: /],
  ['{"status":"success","summary":null}', 'summary: '],
  ['[1]', 'the answer: '],
])('refuses %j', (text, problem) => {
  expect(readAnswer(text, Answer)).toEqual({ ok: false, problem: expect.stringMatching(problem) });
});

test.each(['{', '{"', '{"a":', '{"a":[', '"\\', '{"a":"{', '{ ', '{"a":\n{"b":1},'])(
  'gets through a megabyte of %j',
  (piece) => {
    const noise = piece.repeat(1_000_000 / piece.length);
    expect(readAnswer(`${noise}\nSo:\n${json}`, Answer)).toEqual({ ok: true, value });
  },
);

test('finds any answer on its own line after any text', () => {
  const noise = fc.string({ unit: fc.constantFrom(...'{}[]":,\\ \nat1`'), maxLength: 40 });
  const property = fc.property(noise, noise, (before, summary) => {
    const answer = { status: 'success', summary };
    expect(readAnswer(`${before}\n${JSON.stringify(answer)}`, Answer)).toEqual({ ok: true, value: answer });
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
