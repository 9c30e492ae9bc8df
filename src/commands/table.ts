import type { Command } from '../task/command.js';

export const PREFIX = 'ai-al-gaib';

export type CommandName = Exclude<Command['name'], 'invalid' | 'accept'>;

interface CommandInfo {
  /** What may follow the name. */
  takes: string;
  does: string;
  /** The repository permission that the author needs. */
  permission: 'write';
}

export const COMMANDS: Record<CommandName, CommandInfo> = {
  plan: { takes: '[text]', permission: 'write', does: 'Plans the issue, or plans it again.' },
  approve: { takes: '', permission: 'write', does: 'Runs the plan, or grants the permission asked for.' },
  revise: { takes: '<text>', permission: 'write', does: 'Changes the plan, or the pull request once there is one.' },
  fix: { takes: '[text]', permission: 'write', does: 'Has one agent make a change, with no plan.' },
  verify: { takes: '', permission: 'write', does: 'Gives the evidence for any pull request. It needs no model key.' },
  review: { takes: '[text]', permission: 'write', does: "Gives the evidence, and an agent's review." },
  retry: {
    takes: '[from <subtask>] [budget=<dollars>]',
    permission: 'write',
    does: 'Goes on after a stop, or redoes from a subtask.',
  },
  cancel: { takes: '', permission: 'write', does: 'Stops, and keeps the work.' },
  ask: { takes: '<question>', permission: 'write', does: 'Has one agent answer, from the code and the thread.' },
  magi: { takes: '[agent] <question>', permission: 'write', does: 'Asks all advisors and synthesises, or asks one.' },
  status: { takes: '', permission: 'write', does: 'Says where the task stands.' },
  help: { takes: '', permission: 'write', does: 'Lists the commands.' },
};

/** The `name=value` arguments of `/plan`, with the kind of value that each takes. */
export const PLAN_ARGUMENTS = {
  planner: 'agent',
  executor: 'agent',
  tester: 'agent',
  base: 'branch',
  spec: 'path',
  plan: 'path',
};

/** Those of them that each command takes. */
export const ARGUMENTS_OF: Record<'plan' | 'fix' | 'review', string[]> = {
  plan: Object.keys(PLAN_ARGUMENTS),
  fix: ['executor', 'tester', 'base', 'spec'],
  review: ['tester'],
};

/** Other bots use these names too. */
export const SHARED_NAMES: readonly string[] = ['fix', 'verify', 'review', 'ask'];

/** The commands that work without the prefix. One with a shared name does so only if the repository's workflow names it. */
export const shortForms = (bareCommands: boolean, workflow: string | undefined): CommandName[] =>
  (Object.keys(COMMANDS) as CommandName[]).filter(
    (name) =>
      bareCommands &&
      (!SHARED_NAMES.includes(name) ||
        workflow === undefined ||
        new RegExp(`(?<![\\w.}])/${name}\\b(?![/-])`).test(workflow)),
  );

export function spell(name: CommandName, bare: boolean): string {
  return bare ? `/${name}` : `/${PREFIX} ${name}`;
}

export function usage(name: CommandName, bare: boolean): string {
  return `\`${`${spell(name, bare)} ${COMMANDS[name].takes}`.trim()}\``;
}
