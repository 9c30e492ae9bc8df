import { COMMANDS, PLAN_ARGUMENTS, spell, usage, type CommandName } from './table.js';

export function helpText(short: readonly CommandName[]): string {
  const names = Object.keys(COMMANDS) as CommandName[];
  const planArguments = Object.entries(PLAN_ARGUMENTS).map(([name, kind]) => `\`${name}=<${kind}>\``);
  return [
    '| Command | What it does |',
    '| --- | --- |',
    ...names.map((name) => `| ${usage(name, short.includes(name))} | ${COMMANDS[name].does} |`),
    '',
    `\`${spell('plan', short.includes('plan'))}\` also takes ${planArguments.join(', ')}.`,
    '',
    'Put the command on the first line of a new comment, review or line comment. You need write access to the repository.',
  ].join('\n');
}
