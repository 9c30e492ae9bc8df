#!/usr/bin/env node
import { stripVTControlCharacters } from 'node:util';
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { dollarsIn } from '../../commands/parse.js';
import type { Printed } from './local.js';
import type { InitOptions } from './setup/init.js';
import type { TaskOptions } from './task.js';

const json = process.argv.includes('--json');

function print({ value, text, ok = true, exitCode = ok ? 0 : 1 }: Printed): void {
  const output = json ? JSON.stringify(value, undefined, 2) : text;
  if (output) process.stdout.write(`${output.trimEnd()}\n`);
  process.exitCode = exitCode;
}

/** What a command prints with --json when it is refused, besides `status` and `error`. */
const NO_EVIDENCE = { verdict: 'unverified', findings: [], checks: [], notRun: [], gaps: [], unseen: [] };
const NO_TASK = { ...NO_EVIDENCE, task: null, branch: null, independent: 'none', subtasks: [] };
const EMPTY = new Map<string | undefined, object>([
  ...['run', 'plan', 'execute', 'fix'].map((name) => [name, NO_TASK] as const),
  ['guard', { findings: [] }],
  ['verify', { ...NO_EVIDENCE, proof: 'none', tests: { fixed: [], broken: [], lost: [], altered: [] } }],
  ['context', { files: [] }],
  ['chore', { found: [] }],
]);

function days(typed: string): number {
  if (!/^\d+(\.\d+)?$/.test(typed.trim())) throw new InvalidArgumentError('Give a number of days, such as 7.');
  return Number(typed);
}

function rivalNumber(typed: string): number {
  if (!/^[1-9]$/.test(typed.trim())) throw new InvalidArgumentError("Give the rival's number from the table.");
  return Number(typed);
}

function dollars(typed: string): number {
  const amount = dollarsIn(typed);
  if (!amount) throw new InvalidArgumentError('Give a number of dollars, such as 20.');
  return amount;
}

function actionAddress(typed: string): string {
  if (!/^\w[\w-]*\/[\w.-]+@[\w][\w./-]*$/.test(typed.trim()))
    throw new InvalidArgumentError('Give owner/repo@ref, such as my-org/ai-al-gaib@v0.');
  return typed.trim();
}

const program = new Command('ai-al-gaib')
  .description('Plans a change, has agents make it in a sandbox, and delivers it on a branch of its own.')
  .option('--json', 'print one JSON value; progress goes to standard error')
  .option('--no-sandbox', 'run agents and checks with no sandbox, and let an agent CLI use its own login')
  .configureHelp({ showGlobalOptions: true })
  .showSuggestionAfterError()
  .exitOverride();

// Each command loads only what it needs, so that the quick ones start quickly.
const taskCommand = (verb: 'run' | 'plan' | 'execute' | 'fix', argument: string, description: string): Command =>
  program
    .command(verb)
    .description(description)
    .argument(argument)
    .option('--task <name>', 'name the task, or go on with the one of that name')
    .option('--executor <agent>', 'the agent for every subtask, or rivals such as claude,codex')
    .option('--tester <agent>', 'the agent that writes independent tests')
    .action(async (given: string | undefined, _options: unknown, command: Command) => {
      print(
        await (await import('./task.js')).runTask(verb, given, { ...command.optsWithGlobals<TaskOptions>(), json }),
      );
    });

const planning = (command: Command): Command =>
  command
    .option('--planner <agent>', 'the agent that plans')
    .option('--revise <text>', "with --task: change that task's plan");
const executing = (command: Command): Command =>
  command
    .option('--from <subtask>', 'with --task: redo this subtask and its dependents')
    .option('--take <rival>', "with --from: take that rival's diff in place of the winner's", rivalNumber)
    .option('--budget <dollars>', "with --task: raise that task's limit, and go on", dollars)
    .option('-y, --yes', 'approve the plan without asking');

executing(planning(taskCommand('run', '[request]', 'plan, ask for approval, and carry out')));
planning(taskCommand('plan', '[request]', 'plan only, and print the plan file'));
executing(taskCommand('execute', '<plan.md>', 'carry out a plan file; giving it is the approval'));
taskCommand('fix', '<request>', 'have one agent make a change, with no plan');

program
  .command('verify')
  .description('give the evidence for what head adds to base; needs no model key')
  .argument('<base>')
  .argument('<head>')
  .action(async (base: string, head: string, _options: unknown, command: Command) => {
    print(await (await import('./verify.js')).verify(base, head, command.optsWithGlobals<{ sandbox: boolean }>()));
  });

program
  .command('ask')
  .description('have one agent answer from the code; changes nothing')
  .argument('<question>')
  .action(async (question: string, _options: unknown, command: Command) => {
    print(await (await import('./question.js')).ask(question, { ...command.optsWithGlobals<TaskOptions>(), json }));
  });

program
  .command('magi')
  .description('ask every available agent for advice, and synthesise')
  .argument('<question>')
  .option('--agent <agent>', 'ask this one only')
  .action(async (question: string, _options: unknown, command: Command) => {
    print(await (await import('./question.js')).magi(question, { ...command.optsWithGlobals<TaskOptions>(), json }));
  });

program
  .command('chore')
  .description('try a recipe or a chore of the config on the last commit; opens nothing, and needs no model key')
  .argument('<name>')
  .action(async (name: string, _options: unknown, command: Command) => {
    print(await (await import('./chore.js')).tryChore(name, command.optsWithGlobals<{ sandbox: boolean }>()));
  });

program
  .command('context')
  .description('list the files that a request is likely to touch')
  .argument('<request>')
  .action(async (request: string) => {
    print(await (await import('./read.js')).context(request));
  });

program
  .command('guard')
  .description('say whether the change between two commits weakens tests')
  .argument('<base>')
  .argument('<head>')
  .action(async (base: string, head: string) => {
    print(await (await import('./read.js')).guardCommits(base, head));
  });

program
  .command('init')
  .description('write the workflows and the config for this repository, and print the steps that remain')
  .option('--verify', 'write only the workflow that gives evidence on every pull request, with no key')
  .option('--force', 'replace the files if they exist')
  .option('--uses <owner/repo@ref>', 'where the Action is hosted', actionAddress)
  .action(async (options: InitOptions) => {
    print(await (await import('./init-and-doctor.js')).init(options));
  });

program
  .command('doctor')
  .description('check the config, the workflow, keys, tools and the sandbox; spends nothing')
  .option('--run', 'also run set-up and the checks in the sandbox, on the last commit')
  .action(async (_options: unknown, command: Command) => {
    print(await (await import('./init-and-doctor.js')).doctor(command.optsWithGlobals<{ sandbox: boolean }>()));
  });

program
  .command('list')
  .description("list this repository's tasks")
  .action(async () => {
    print(await (await import('./records.js')).list());
  });

program
  .command('cleanup')
  .description('delete the branches of old delivered or cancelled tasks; records stay')
  .option('--days <n>', 'how long ago they must have ended', days, 7)
  .action(async (options: { days: number }) => {
    print(await (await import('./records.js')).cleanup(options.days));
  });

// A reader that has left, as `head` does, must not end a run that is spending money.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

await program.parseAsync().catch((error: unknown) => {
  const usage = error instanceof CommanderError;
  if (usage && error.exitCode === 0) return;
  const message = stripVTControlCharacters(error instanceof Error ? error.message : String(error));
  if (!usage) process.stderr.write(`ai-al-gaib: ${message}\n`);
  const [name] = program.args;
  print({ value: { ...EMPTY.get(name), status: 'blocked', error: message }, ok: false });
  // There, 1 means that the change was found wanting.
  if (name === 'guard' || name === 'verify') process.exitCode = 2;
});
