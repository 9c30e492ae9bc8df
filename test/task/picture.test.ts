import { expect, test } from 'vitest';
import { hasRefusedPictures } from '../../src/task/picture.js';
import { Run } from '../../src/task/run.js';
import { run } from './states.js';

const REFUSAL = 'The vendor refused the request (HTTP 400): Could not process image';

test.each([
  [true, 1, 'crash', REFUSAL],
  [true, 1, 'crash', 'Claude Code failed: API Error: 400 Could not process image'],
  [true, 1, 'outage', 'The model is overloaded or cannot be reached (HTTP 500): image input is not supported'],
  [false, undefined, 'crash', REFUSAL],
  [false, 1, 'malformed', 'The subtask "HTTP 400 image" does not exist.'],
  [false, 1, 'crash', 'agent exited with code 1: no such image'],
  [false, 1, 'rate-limit', "The vendor's rate limit was reached (HTTP 429): too many images"],
  [false, 1, 'model', 'The model does not exist, or this key may not use it (HTTP 404): gpt-4-vision-preview'],
])('refused is %s for a run with %s pictures that ends in %s: %s', (refused, pictures, kind, detail) => {
  const failed = Run.parse(run({ briefing: { path: 'b', characters: 1, pictures }, failure: { kind, detail } }));
  expect([hasRefusedPictures([failed], 'x'), hasRefusedPictures([failed], 'other')]).toEqual([refused, false]);
});
