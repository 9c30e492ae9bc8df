// Everything that the "model" says. It is written here in advance; no model is asked.
import type { ModelRequest, Step } from '../test/world/model/server.js';
import type { Act, Run, Script } from '../test/world/world.js';
import { RECEIPT_FIX, REFUND_FIX, SPLIT_FIX } from './sample.js';

interface Part {
  /** Matches the briefing that this part answers. */
  cue: RegExp;
  read: string[];
  write?: Record<string, string>;
  answer: object;
}

const SOURCES = ['src/split.js', 'src/receipt.js'];

const executor = (id: string, write: Record<string, string>, summary: string): Part => ({
  cue: new RegExp(`You are the executor[^]*## Your subtask\\s+### ${id}:`),
  // Claude Code overwrites only what it has read.
  read: Object.keys(write),
  write,
  answer: { status: 'success', summary },
});

const PARTS: Part[] = [
  {
    cue: /You are the planner\./,
    read: SOURCES,
    answer: {
      summary:
        'Make the shares add up to the bill. `split()` rounds one share and gives it to everyone, and `receipt()` prints the first share for every name, so both must change.',
      subtasks: [
        {
          id: 'split',
          kind: 'fix',
          title: 'Hand out the leftover cents',
          description: 'Round the share down, and give one more cent each to the first people until none is left.',
          files: Object.keys(SPLIT_FIX),
          acceptance: ['split(10000, 3) is [3334, 3333, 3333]', 'split(2000, 3) is [667, 667, 666]'],
        },
        {
          id: 'receipt',
          kind: 'fix',
          title: "Print each person's own share",
          description: 'Shares may now differ by a cent, so print the one that belongs to each name.',
          files: Object.keys(RECEIPT_FIX),
          dependsOn: ['split'],
          acceptance: ['A $100 receipt for three shows $33.34, $33.33 and $33.33'],
        },
      ],
    },
  },
  {
    cue: /You are the plan reviewer\./,
    read: ['src/receipt.js'],
    answer: { verdict: 'APPROVED', summary: 'It covers both causes, and the tests stay green after each subtask.' },
  },
  executor('split', SPLIT_FIX, 'The first people each pay one leftover cent. Added a test of both reported bills.'),
  executor('receipt', RECEIPT_FIX, 'Each name gets its own share. Added a test of the $100 receipt.'),
  executor(
    'revision-1',
    REFUND_FIX,
    'The leftover is now what the rounded shares lack, so it is never negative. Added a test of a refund.',
  ),
  {
    cue: /You are the reviewer\.[^]*cents - share \* people/,
    read: ['src/split.js'],
    answer: { verdict: 'APPROVED', summary: 'Bills and refunds now add up, and each case has a test.' },
  },
  {
    cue: /You are the reviewer\./,
    read: ['src/split.js'],
    answer: {
      verdict: 'APPROVED',
      summary: 'Both reported bills now add up, and each has a test. One edge case is worth a look.',
      findings: [
        {
          file: 'src/split.js',
          line: 4,
          message:
            'A refund still does not add up: `split(-100, 3)` gives -34 three times. Are negative bills allowed?',
        },
      ],
    },
  },
];

function partFor(briefing: string): Part {
  const part = PARTS.find(({ cue }) => cue.test(briefing));
  if (!part) throw new Error(`The script has no part for: ${briefing.slice(0, 200)}`);
  return part;
}

/** For the scripted model behind a real CLI, which then reads, writes and runs the tests with its own tools. */
export function modelScript({ prompt, turn }: ModelRequest): Step {
  const { read, write, answer } = partFor(prompt);
  const steps: Step[] = [
    ...read.map((path) => ({ read: path })),
    ...Object.entries(write ?? {}).map(([path, content]) => ({ write: { path, content } })),
    ...(write ? [{ shell: 'node --test' }] : []),
  ];
  return steps[turn] ?? { json: answer };
}

function act({ briefing }: Run): Act {
  const { write, answer } = partFor(briefing);
  return { write, answer };
}

/** The same parts, played by a custom agent where no real CLI may run. */
export const agentScript: Script = { planner: act, planReviewer: act, executor: act, reviewer: act };
