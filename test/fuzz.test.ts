// Whatever comes from outside gives a result and never an exception. Escaping is in messages/escape-properties.test.ts.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAnswer } from '../src/agents/answer.js';
import type { Transcript } from '../src/agents/cli.js';
import { CLIS } from '../src/agents/roster.js';
import { parseCommand } from '../src/commands/parse.js';
import { COMMANDS } from '../src/commands/table.js';
import { openMeter } from '../src/gateway/meter.js';
import { ExecutorAnswer, PlannerAnswer, Review } from '../src/task/answers.js';
import { replay } from '../src/state/replay.js';
import { NO_USAGE } from '../src/task/usage.js';

const RUN = { seed: 8, numRuns: 1_500 };
const words = (text: string) => fc.constantFrom(...text.split(/\s+/));
const soup = (...parts: fc.Arbitrary<string>[]) =>
  fc
    .array(fc.oneof(...parts, fc.string({ unit: 'binary', maxLength: 3 })), { maxLength: 14 })
    .map((all) => all.join(''));

/** JSON made of the given keys and words, so that it gets past the first look at its shape. */
const jsonOf = (keys: string, values: string) =>
  fc
    .letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        words(values),
        fc.integer(),
        fc.jsonValue({ maxDepth: 0 }),
        tie('object'),
        fc.array(tie('value'), { maxLength: 2 }),
      ),
      object: fc.dictionary(words(keys), tie('value'), { maxKeys: 6 }),
    }))
    .object.map((value) => JSON.stringify(value));

test('a comment reads the same with CRLF, a BOM and blank lines around it, and is no command once quoted', () => {
  const names = fc.constantFrom(...Object.keys(COMMANDS), 'ai-al-gaib ', 'PLAN', '__proto__', 'constructor');
  const comment = fc.tuple(
    names,
    soup(names, words('base= spec= executor= from " \' ` “ ” = / .'), fc.constantFrom(' ', '\n', '\t')),
  );
  const property = fc.property(comment, ([name, rest]) => {
    const body = `/${name}${rest.replaceAll('\r', '')}`;
    const parsed = parseCommand(body);
    expect(parseCommand(`\uFEFF\n ${body}\n`.replaceAll('\n', '\r\n'))).toEqual(parsed);
    for (const lead of ['> ', '```\n', 'no ', '    ']) expect(parseCommand(lead + body)).toBeUndefined();
  });
  fc.assert(property, RUN);
});

test('an answer either fits its schema or gets a short reason', () => {
  const json = jsonOf(
    'summary status verdict subtasks questions findings id title files dependsOn __proto__',
    'success blocked APPROVED REQUEST_CHANGES a',
  );
  const text = soup(
    json,
    json.map((whole) => whole.slice(0, whole.length >> 1)),
    words('``` { } " \\ [ :'),
    fc.constant('\n'),
  );
  const property = fc.property(
    fc.oneof(json, text),
    fc.constantFrom(ExecutorAnswer, PlannerAnswer, Review),
    (answer, schema) => {
      const read = readAnswer<unknown>(answer, schema);
      if (read.ok) expect(schema.safeParse(read.value).success).toBe(true);
      else expect(read.problem).toMatch(/^[^]{10,1000}$/);
    },
  );
  fc.assert(property, RUN);
});

test.for(CLIS)("$title's output and its vendor's stream leave text as text and counts as counts", (cli) => {
  const event = jsonOf(
    `type subtype is_error result message content item text usage stats status error delta response role candidates parts
    usageMetadata promptTokenCount candidatesTokenCount cachedContentTokenCount input_tokens output_tokens cached_input_tokens`,
    'result success error assistant system message item.completed agent_message turn.completed turn.failed message_delta',
  );
  const property = fc.property(fc.array(fc.oneof(event, soup(event)), { maxLength: 5 }), (lines) => {
    const transcript: Transcript = { text: '' };
    let counted = NO_USAGE;
    const meter = openMeter(cli.vendor, (usage) => (counted = usage));
    for (const line of lines) {
      cli.read(line, transcript, () => undefined);
      cli.readError?.(line, transcript);
      meter.add(`data: ${line}\n`);
    }
    meter.end(100);
    expect(transcript.text).toBeTypeOf('string');
    for (const count of [counted, transcript.usage ?? NO_USAGE].flatMap(Object.values))
      expect(count).toBeGreaterThanOrEqual(0);
  });
  fc.assert(property, { ...RUN, numRuns: 500 });
});

test('events in an order that no run writes are named, not thrown', () => {
  const event = words('opened released reported reverted delivered resumed ended chore-opened posted answered').map(
    (type) =>
      JSON.stringify({ v: 1, at: 'now', type, uuid: 'u', key: 'k', how: 'closed', issue: 1, subtask: 'a', attempt: 1 }),
  );
  const property = fc.property(fc.array(event, { minLength: 1 }), (lines) => {
    const loaded = replay('k', lines.join('\n'));
    expect(loaded.ok ? loaded.state.updated === 'now' : loaded.entry <= lines.length).toBe(true);
  });
  fc.assert(property, { ...RUN, numRuns: 200 });
});
