import { bullets } from '../messages/format.js';
import type { Draft } from './briefing.js';
import { draft, feedback, type BriefingInput } from './drafts.js';

/** It holds nothing of how the change is to be made, and no journal. */
export const testerDraft = (input: BriefingInput, acceptance: readonly string[]): Promise<Draft> =>
  draft(input, 'tester', [
    feedback(input.state),
    { title: 'Acceptance criteria', text: bullets(acceptance), subject: true },
  ]);
