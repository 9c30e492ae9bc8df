import type { CommandResult } from '../change/results.js';
import type { Check, Terms } from '../change/terms.js';
import { OUTCOME } from '../messages/failures.js';
import { bullets, duration } from '../messages/format.js';
import { roundOf, type Worked } from '../state/state.js';
import { targetOf } from '../task/target.js';
import type { Section } from './briefing.js';

export interface Setting {
  base: string;
  /** Absent for an advisor, whose worktree is not set up. */
  terms?: Terms;
  failedSetup?: CommandResult;
  writable: boolean;
  keepsWork: boolean;
  minutes: number;
}

/** What an agent would otherwise spend its first turns on finding out. */
export function settingSection(
  state: Worked,
  { base, terms, failedSetup, writable, keepsWork, minutes }: Setting,
): Section {
  const target = targetOf(state);
  const known = [...(roundOf(state)?.proposal?.baseline?.checks ?? []), ...state.checked.values()];
  const onBase = ({ name, command }: Check): string => {
    const result = known.findLast((each) => each.commit === base && each.command === command);
    const tests = result?.tests?.failed ? `, with ${result.tests.failed} of its tests failing` : '';
    const said = result
      ? `on the base it ${OUTCOME[result.outcome]} (${duration(result.ms)}${tests})`
      : 'its result on the base is not known yet';
    return `\n  - ${name} (${command}): ${said}`;
  };
  const setup = failedSetup
    ? `Set-up (${terms?.setup ?? ''}) ${OUTCOME[failedSetup.outcome]}, so dependencies may be missing.`
    : terms?.setup
      ? `Set-up has been run, and you need not repeat it: ${terms.setup}`
      : 'No set-up command has been run.';
  return {
    title: 'Where you work',
    text: bullets([
      target.kind !== 'local' &&
        `The request is ${target.kind === 'pull' ? 'pull request' : 'issue'} #${target.number}.`,
      `You have ${minutes} minutes. After that you are stopped.`,
      !writable && 'You can read the files, and change none.',
      writable && setup,
      writable &&
        !keepsWork &&
        'The working directory is a throw-away copy. Run commands and change files to try things out: nothing is kept.',
      terms && `Checks that will run on the change:${terms.checks.map(onBase).join('') || ' none'}`,
    ]),
  };
}
