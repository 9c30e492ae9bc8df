import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { readAnswer } from '../../src/agents/answer.js';
import { answerSchema, objectSchema, strictSchema } from '../../src/agents/schema.js';
import { ChangeRequestAnswer, PlannerAnswer, Review } from '../../src/task/answers.js';

const Subtask = z.object({
  id: z.string().min(1),
  kind: z.literal('fix').optional(),
  dependsOn: z.array(z.string()).default([]),
});
const Plan = z.union([
  z.object({ summary: z.string(), subtasks: z.array(Subtask) }),
  z.object({ summary: z.string(), questions: z.array(z.string()) }),
]);
const orNull = (form: object) => ({ anyOf: [form, { type: 'null' }] });
const strings = { type: 'array', items: { type: 'string' } };

test('a union becomes one object that requires only what every branch does', () => {
  const schema = objectSchema(z.toJSONSchema(Plan));
  expect(Object.keys(schema).sort()).toEqual(['properties', 'required', 'type']);
  expect(schema).toMatchObject({ required: ['summary'], properties: { subtasks: {}, questions: strings } });
});

test('the strict form closes every object, requires every field and drops other keywords', () => {
  const closed = (properties: object) => ({
    type: 'object',
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  });
  const subtask = closed({
    id: { type: 'string' },
    kind: orNull({ type: 'string', enum: ['fix'] }),
    dependsOn: orNull(strings),
  });
  expect(strictSchema(z.toJSONSchema(Plan))).toEqual(
    closed({
      summary: { type: 'string' },
      subtasks: orNull({ type: 'array', items: subtask }),
      questions: orNull(strings),
    }),
  );
});

test('an answer in the strict form passes the schema it came from', () => {
  const answer = { summary: 's', subtasks: [{ id: 'a', kind: null, dependsOn: null }], questions: null };
  expect(new Ajv().validate(strictSchema(z.toJSONSchema(Plan)), answer)).toBe(true);
  expect(readAnswer(JSON.stringify(answer), Plan)).toEqual({
    ok: true,
    value: { summary: 's', subtasks: [{ id: 'a', dependsOn: [] }] },
  });
});

test("the planner's examples fit the schema that it is sent, which has no pattern and lists the fixed words", () => {
  const schema = answerSchema(PlannerAnswer);
  const examples = readFileSync('templates/prompts/planner.md', 'utf8').match(/\{"summary"[^]*?\]\}$/gm) ?? [];
  const fits = new Ajv({ strict: false }).compile(objectSchema(schema));
  expect(examples.map((example) => fits(JSON.parse(example)))).toEqual([true, true]);
  expect(JSON.stringify(schema)).not.toContain('pattern');
  expect(JSON.stringify(strictSchema(schema))).toMatch(/"enum":\["delete"/);
  for (const answer of [PlannerAnswer, Review, ChangeRequestAnswer])
    expect(JSON.stringify(strictSchema(answerSchema(answer)))).not.toMatch(/[:[]\{\}/);
});
