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
  retry: { takes: '[from <subtask>]', permission: 'write', does: 'Goes on after a stop, or redoes from a subtask.' },
  cancel: { takes: '', permission: 'write', does: 'Stops, and keeps the work.' },
  magi: { takes: '[agent] <question>', permission: 'write', does: 'Asks all advisors and synthesises, or asks one.' },
  status: { takes: '', permission: 'write', does: 'Says where the task stands.' },
  help: { takes: '', permission: 'write', does: 'Lists the commands.' },
};

/** The `name=value` arguments of `/plan`, with the kind of value that each takes. */
export const PLAN_ARGUMENTS = { planner: 'agent', executor: 'agent', base: 'branch', spec: 'path', plan: 'path' };

export function spell(name: CommandName, bare: boolean): string {
  return bare ? `/${name}` : `/${PREFIX} ${name}`;
}

export function usage(name: CommandName, bare: boolean): string {
  return `\`${`${spell(name, bare)} ${COMMANDS[name].takes}`.trim()}\``;
}
