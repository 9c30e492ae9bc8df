import { hasText, type Command, type PlanArguments } from '../task/command.js';
import { asksForChange } from './courtesy.js';
import { ARGUMENTS_OF, COMMANDS, PLAN_ARGUMENTS, PREFIX, spell, usage, type CommandName } from './table.js';

export { asksForChange };

/** A command's name and any punctuation after it. `/approve?` and `/plan.md` do not match. */
const WORD = /^([a-z-]+)[.,:!]*(?:\s+|$)/i;
/** A `name=value` outside quotes and code spans. The value may be in curly quotes, which phones type. */
const ARGUMENT = new RegExp(
  `(?<!\\S)(?:\`[^\`]*\`|"[^"]*"|(${Object.keys(PLAN_ARGUMENTS).join('|')})=("[^"]*"|'[^']*'|\`[^\`]*\`|“[^“”]*”|‘[^‘’]*’|\\S*)\\s*)`,
  'gi',
);

/** A budget on a line of its own, next after the command's. */
const BUDGET_LINE = /^\s*budget *= *\S+ *(?=\n|$)/i;

/** As much of a comment as tells whether it is a command, and which. No more is read until its author is known to be a writer. */
export const openingOf = (body: string): string => body.slice(0, body.length - body.trimStart().length + 100);

/** `bare` is false for the `/ai-al-gaib plan` form. `word` is the name that was typed, also where the rest is mistyped. */
export function parseCommand(body: string): { command: Command; bare: boolean; word: string } | undefined {
  const lines = body.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  const start = lines.findIndex((line) => line.trim() !== '');
  const first = lines[start] ?? '';
  // Four spaces or a tab make a code block.
  if (!first.trimStart().startsWith('/') || /^( {4}| {0,3}\t)/.test(first)) return undefined;

  const [word, afterWord] = takeWord(first.trim().slice(1));
  const bare = word !== PREFIX;
  const [name, line] = bare ? [word, afterWord] : takeWord(afterWord || 'help');
  if (isName(name)) return { command: read(name, line, lines.slice(start + 1), bare), bare, word: name };
  if (bare) return undefined;
  const names = Object.keys(COMMANDS).map((known) => `\`${known}\``);
  return {
    command: invalid(`There is no such command. After \`/${PREFIX}\`, write one of ${names.join(', ')}.`),
    bare,
    word: name,
  };
}

/** What a comment says that its command, if it has one, does not take as its text. */
export function remarkIn(body: string): string {
  const command = parseCommand(body)?.command;
  if (!command) return body;
  return hasText(command) ? '' : body.trimStart().replace(/^.*/, '').replace(/\r\n?/g, '\n').replace(BUDGET_LINE, '');
}

function takeWord(text: string): [word: string, rest: string] {
  const [taken = '', word = ''] = WORD.exec(text) ?? [];
  return [word.toLowerCase(), text.slice(taken.length)];
}

function isName(word: string): word is CommandName {
  return Object.hasOwn(COMMANDS, word);
}

function invalid(problem: string): Command {
  return { name: 'invalid', problem };
}

function read(name: CommandName, line: string, below: string[], bare: boolean): Command {
  const text = [line, ...below].join('\n').trim();
  switch (name) {
    case 'plan':
    case 'fix':
    case 'review':
      return readWithArguments(name, line, below, bare);
    case 'approve':
      return { name, text };
    case 'revise': {
      const [written, how] = /(?<!\S)tests=(show|add)(?!\S)\s*/i.exec(line) ?? [];
      if (!written) return { name, text };
      return { name, text: text.replace(written, '').trim(), tests: how?.toLowerCase() === 'add' ? 'add' : 'show' };
    }
    case 'ask':
    case 'magi':
      return text ? { name, text } : invalid(`Say what you want to know: ${usage(name, bare)}.`);
    case 'retry':
      return readRetry(`${line} ${BUDGET_LINE.exec(below.join('\n'))?.[0] ?? ''}`, bare);
    case 'verify':
    case 'cancel':
    case 'status':
    case 'help':
      return { name };
  }
}

function readRetry(typed: string, bare: boolean): Command {
  const retry = spell('retry', bare);
  const [raising = '', dollars] = /(?<!\S)`?budget\s*=\s*(\S*?)`?,?(?!\S)/i.exec(typed) ?? [];
  const budget = dollars === undefined ? undefined : dollarsIn(dollars);
  if (raising && !budget) return invalid(`Give the task's new limit in dollars, such as \`${retry} budget=20\`.`);
  const line = typed.replace(raising, '').trim();
  const [taking = '', rival] = /\s+take[\s=]+(\d{1,2})\.?$/i.exec(line) ?? [];
  const from = /^from[\s=]+[`"'“‘]?([\p{L}\p{N}_](?:[\p{L}\p{N}_.-]*[\p{L}\p{N}_])?)[`"'”’]?\.?$/iu.exec(
    line.slice(0, line.length - taking.length),
  )?.[1];
  if (from) return { name: 'retry', from, take: rival === undefined ? undefined : Number(rival), budget };
  return asksForChange(line)
    ? invalid(`Write \`${retry}\`, \`${retry} from <subtask>\` or \`${retry} budget=<dollars>\`.`)
    : { name: 'retry', budget };
}

/** Undefined for what is no amount, and for one with a comma, which may stand for a point or for thousands. */
export const dollarsIn = (typed: string): number | undefined =>
  Number(/^\$?(\d{1,5}(?:\.\d{1,2})?)\$?[.!]?$/.exec(typed.trim())?.[1]) || undefined;

function readWithArguments(command: keyof typeof ARGUMENTS_OF, line: string, below: string[], bare: boolean): Command {
  const given: PlanArguments = {};
  let problem: string | undefined;
  const rest = line.replace(ARGUMENT, (whole, key: string | undefined, written: string) => {
    if (key === undefined) return whole;
    const name = key.toLowerCase() as keyof PlanArguments;
    const kind = PLAN_ARGUMENTS[name];
    const form = `\`${spell(command, bare)} ${name}=<${kind}>\``;
    const quoted = /^["'`“‘]/.test(written);
    const value = quoted ? written.slice(1, -1).trim() : written.replace(/,$/, '');
    if (!ARGUMENTS_OF[command].includes(name)) problem ??= `\`${spell(command, bare)}\` takes no \`${name}=\`.`;
    else if (quoted && !/^(".*"|'.*'|`.*`|“.*”|‘.*’)$/.test(written))
      problem ??= `Close the quote after \`${name}=\`: ${form}.`;
    else if (!value) problem ??= `\`${name}=\` needs a value, with no space before it: ${form}.`;
    else if (name in given) problem ??= `Give \`${name}=\` only once: ${form}.`;
    given[name] = kind === 'agent' ? value.toLowerCase() : value;
    return '';
  });
  return problem
    ? invalid(problem)
    : { name: command, text: [rest.trim(), ...below].join('\n').trim(), arguments: given };
}
