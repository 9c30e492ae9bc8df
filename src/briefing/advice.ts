import type { AttemptFailure } from '../task/attempt.js';

/** What the next attempt is told, by the kind of the last one's failure. */
export const ADVICE: Partial<Record<AttemptFailure, string>> = {
  syntax: 'The code does not parse. Go to the first place reported; later errors usually follow from it.',
  lint: "Follow the rule that is named. Do not switch it off, and use the project's formatter if it has one.",
  type: 'Correct the types where the error begins. Do not cast or suppress it away.',
  test: 'Read what the failing test expects, and fix the code. If the test itself is wrong, answer blocked and say why.',
  runtime: 'Run the command yourself, and follow the trace to the first line in this repository.',
  weakened: 'Leave those tests as strong as they were, and fix the code. If that cannot be done, answer blocked.',
  conflict: 'Other work has landed on the same lines. Make your change again on the code as it is now.',
  refused: 'Make the change without what was refused.',
  'no-changes': 'Nothing in the working directory had changed. Edit the files, or answer blocked.',
  timeout: 'Time ran out. Go on from your partial diff, and do what matters most first.',
  stopped: 'The run was stopped from outside. Go on from your partial diff.',
  budget: 'The run was stopped at its budget. Go on from your partial diff.',
  context: 'The context overflowed. Read parts of files, and keep the output of commands short.',
  blocked: 'A maintainer has read that and asks you to try again.',
};
