import { posix } from 'node:path';
import { forEachChild, parse, type SyntaxNode } from 'unbash';

/** One program with its arguments, without quotes. */
export interface Call {
  words: string[];
  /** The call as it is written in its statement, from the program's name on. */
  text: string;
}

/** A part of a script that can run by itself. */
export interface Statement {
  text: string;
  calls: Call[];
  /** 'simple': one call. 'assignment': only sets variables. 'background': ends in `&`. */
  form: 'simple' | 'assignment' | 'background' | 'compound';
  /** Every `sh` runs it as bash does, also after `&&`. */
  portable: boolean;
}

const PORTABLE = /^(Command|Word|Assignment|Literal|SingleQuoted|DoubleQuoted|SimpleExpansion|Glob)$/;
const BASH_ONLY = /^(source|\.|pushd|popd|shopt|declare|set|time|echo|let|mapfile|readarray)$/;
/** What makes the lines of a script depend on each other in ways that we do not follow. */
const ENTANGLED = /\bset \+e|^\s*(trap|pushd|exec) |^\s*wait\s*$|\$\?|\$!|PIPESTATUS|\bexit 0/m;
/** A command that may fail, and whose saved output a later line judges. */
const JUDGED_LATER = /(?:\btee|(?<!\d)>) +([\w./-]+\.\w+)\s[^\n]*\|\| *true\n[^]*\s\1\b/;

function nodesOf(node: SyntaxNode): SyntaxNode[] {
  const nodes = [node];
  forEachChild(node, (child) => nodes.push(...nodesOf(child)));
  return nodes;
}

const wordsOf = (node: SyntaxNode): string[] =>
  node.type === 'Command' && node.name
    ? [node.name, ...node.args].map((word) => (word.type === 'Word' ? word.value : word.text))
    : [];

function statementOf(node: SyntaxNode, script: string): Statement {
  const nodes = nodesOf(node);
  // A here-document lies after the end of its command, and its lines must stay as they are.
  const end = Math.max(
    node.end,
    ...nodes.map((each) => (each.type === 'HereDoc' ? (each.closing ?? each.body).end : 0)),
  );
  const verbatim = nodes.some(
    (each) =>
      each.type === 'HereDoc' || (each.type.endsWith('Quoted') && script.slice(each.pos, each.end).includes('\n')),
  );
  const between = (from: number, to: number): string =>
    (verbatim ? script.slice(from, to) : script.slice(from, to).replace(/[ \t]+\\\n\s*|\\\n\s+/g, ' ')).trim();
  const calls = nodes.flatMap((each) => {
    if (each.type !== 'Command' || !each.name) return [];
    return [{ words: wordsOf(each), text: between(each.name.pos, each.end) }];
  });
  const plain = node.type === 'Command' ? (node.name ? 'simple' : 'assignment') : 'compound';
  return {
    text: between(node.pos, end),
    calls,
    form: node.type === 'Statement' && node.background ? 'background' : plain,
    portable:
      nodes.every(({ type }) => PORTABLE.test(type)) &&
      !calls.some(({ words: [program = ''] }) => BASH_ONLY.test(program)),
  };
}

/** Splits a script at line ends, `;` and `&&`. Undefined if it is not valid bash. */
export function statementsOf(script: string): Statement[] | undefined {
  const parsed = parse(script);
  if (parsed.errors?.length) return undefined;
  if (ENTANGLED.test(script) || JUDGED_LATER.test(script))
    return [{ ...statementOf(parsed, script), text: script.trim() }];
  return parsed.commands.flatMap((statement) => {
    const { command } = statement;
    if (statement.background) return [statementOf(statement, script)];
    if (command.type !== 'AndOr' || command.operators.includes('||')) return [statementOf(command, script)];
    const parts = command.commands.map((part) => statementOf(part, script));
    // In `[ -f x ] && y`, the first part is a condition.
    return /^(\[|test )/.test(parts[0]?.text ?? '') ? [statementOf(command, script)] : parts;
  });
}

/** The calls of a package script or a Makefile's line, as far as they can be read. */
export const callsIn = (script: string): Call[] => statementOf(parse(script), script).calls;

/** Each call but `cd`, with the folder that it starts in. A `cd` in a subshell ends with that. */
export function callsWithFolders(script: string): { words: string[]; folder: string }[] {
  const calls: { words: string[]; folder: string }[] = [];
  let folder = '.';
  const visit = (node: SyntaxNode): void => {
    const [before, words] = [folder, wordsOf(node)];
    if (words.length > 0 && words[0] !== 'cd') calls.push({ words, folder });
    forEachChild(node, visit);
    if (words[0] === 'cd') folder = posix.join(folder, words[1] ?? '.', '.');
    if (node.type === 'Subshell' || node.type === 'CommandExpansion') folder = before;
  };
  visit(parse(script));
  return calls;
}
