import type { Language } from '../stacks/toolchain.js';
import { lineOf, scriptOf, targetsOf, type Recipes } from './calls.js';
import { NEEDS_COMMITS, obstacleOf, REPAIRS, rewrites, STAYS_RUNNING, toolsOf } from './obstacles.js';
import { languageOf, roleOf, roleOfProgram, ROLES, type Role } from './roles.js';
import type { Statement } from './script.js';

/** What a statement does, going by its calls and by the scripts that those name. */
export interface Description {
  role: Role;
  /** Its role is more than a guess from a file's name. */
  recognised: boolean;
  /** The line of its main call. */
  line: string;
  /** That of every call, and those behind them. */
  lines: string[];
  /** The first word of each call. */
  programs: string[];
  /** Undefined if it is not known, or if there are several. */
  language: Language | undefined;
  obstacle: string | undefined;
  tools: string[];
  rewrites: boolean;
}

/** It writes a file of the project, other than a package manager's login. */
const SAVES = /^[^\n]*?(?:\btee(?: -a)? |(?<![\d=-])>>? ?)(?!\.npmrc|\.yarnrc|\.\.)[a-z._][\w./-]*(?=\s|$)/i;
const IDLE: Role[] = ['noise', 'prepare', 'confirm'];

export async function obstacleAmong(
  calls: readonly { line: string; behind: string[] }[],
  recipes: Recipes,
): Promise<string | undefined> {
  const asks = await recipes.asksOtherSites(calls.flatMap(({ line, behind }) => [line, ...behind]));
  return (
    calls.map(({ line, behind }) => obstacleOf(line, behind)).find(Boolean) ?? (asks ? 'needs the internet' : undefined)
  );
}

export async function describe(
  { calls, form, text }: Statement,
  folder: string,
  recipes: Recipes,
): Promise<Description> {
  const read = await Promise.all(
    calls.map(async ({ words }) => {
      const line = lineOf(words);
      const program = words.find((word) => !/^(env|time|xargs|-.*|\w+=.*)$/.test(word)) ?? '';
      const behind = await recipes.behind(line, folder);
      const script = scriptOf(line);
      const absent =
        script?.own && line.includes(' --if-present') && (await recipes.script(folder, script.name)) === undefined;
      return { line, program, behind, role: absent ? 'noise' : roleOf(line, behind) };
    }),
  );
  const [main] = ROLES.flatMap((role) => read.filter((call) => call.role === role));
  const { line = '', program = '', role = text.startsWith('[[') ? 'confirm' : 'noise' } = main ?? {};
  const working = read.filter((call) => !IDLE.includes(call.role));
  const lines = working.flatMap((call) => [call.line, ...call.behind]);
  const languages = new Set(lines.flatMap((each) => languageOf(each.split(' ', 1).join('')) ?? []));
  // A later step may judge or use what it has saved.
  const saves = SAVES.test(text);
  const cannotFail =
    !saves && /\|\| *(true|:|echo [^;&|]*)$/.test(text) && !['install', 'prepare', 'build'].includes(role);
  // The machine's own Node stands in for the one that the job picks.
  const picksNode = role !== 'test' && form === 'compound' && read.some((call) => call.program === 'nvm');
  const onlyInforms =
    (role === 'other' || (role === 'confirm' && /^echo "[^"=]+=\$\(/.test(text))) &&
    /GITHUB_(OUTPUT|ENV|PATH)|::set-output|^(echo|cat|printf|\{) [^]*GITHUB_STEP_SUMMARY/.test(text);
  const onlyLooks =
    role === 'confirm' &&
    (/^git status[^|]*$/.test(text) || (/^if .*then\s+echo /s.test(text) && !/\b(exit|false)\b/.test(text)));
  const needsCommits = role === 'confirm' && /\bgit .*(origin\/|HEAD[~^])/.test(text);
  return {
    role: cannotFail || picksNode || onlyInforms || onlyLooks ? 'noise' : role === 'noise' && saves ? 'prepare' : role,
    recognised:
      role !== 'other' &&
      (role === 'install' || (roleOfProgram(line) ?? scriptOf(line) ?? targetsOf(line)) !== undefined),
    line,
    lines,
    programs: working.map((call) => call.program),
    language: languageOf(program) ?? (languages.size === 1 ? [...languages][0] : undefined),
    obstacle: needsCommits
      ? NEEDS_COMMITS
      : form === 'background'
        ? STAYS_RUNNING
        : await obstacleAmong(working, recipes),
    tools: working.flatMap((call) => toolsOf(call.program, [call.line, ...call.behind])),
    rewrites: rewrites(lines) || (form === 'simple' && calls.length === 1 && REPAIRS.test(line)),
  };
}
