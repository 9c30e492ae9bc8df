import { posix } from 'node:path';
import type { Source } from '../../change/terms.js';
import { lineOf, scriptOf, type Recipes } from './calls.js';
import type { CiCommand } from './command.js';
import type { CiStep } from './jobs.js';
import { madeLocal } from './local.js';
import { NEEDS_SERVICE, obstacleOf, rewrites, toolsOf } from './obstacles.js';
import { languageOf, roleOf, roleOfName, ROLES } from './roles.js';
import { statementsOf, type Statement } from './script.js';

/** A command as it was read, before anyone has decided whether it can be used. */
export interface Candidate extends CiCommand {
  step: CiStep;
  obstacle: string | undefined;
  tools: string[];
  rewrites: boolean;
}

const SETS_STATE = /^(export|unset|source|\.|shopt|ulimit|umask|declare) |^(function )?[\w-]+ *\(\)/;
const ACTIVATES = /^(source|\.) \S+\/activate$/;
const SETS_VARIABLE = /^echo ["']?(\w+)=(.*?)["']? *>> *"?\$\{?GITHUB_ENV\}?"?$/;

const moved = (from: string, to: string): string =>
  posix
    .join(
      /^\$\{?GITHUB_WORKSPACE/.test(to) ? '.' : from,
      to
        .replace(/^\$\{?GITHUB_WORKSPACE\}?/, '')
        .replace(/^[/~](?=.)/, (start) => (to.startsWith('$') ? '' : `../${start}`)),
      '.',
    )
    .replace(/\/$/, '');

/**
 * The commands of a `run` step, or undefined if it is no bash script. `exported` holds what earlier steps wrote to
 * GITHUB_ENV, and gains what this one writes.
 */
export async function commandsOf(
  step: CiStep,
  source: Source,
  exported: Record<string, string>,
  recipes: Recipes,
): Promise<Candidate[] | undefined> {
  const statements = /^(bash|sh)\b/.test(step.shell ?? 'bash') ? statementsOf(step.run) : undefined;
  if (!statements) return undefined;
  const env = { ...step.env, ...exported, ...step.ownEnv };
  const pipefail = step.shell === 'bash' || `${step.shell ?? ''} ${step.run}`.includes('pipefail');
  const state: Statement[] = [];
  const found: Candidate[] = [];
  let folder = moved('.', step.folder);
  for (const statement of statements) {
    const { text, form, calls } = statement;
    const [program, argument] = calls[0]?.words ?? [];
    for (const line of text.split('\n')) {
      const [, name, value = ''] = SETS_VARIABLE.exec(line.trim()) ?? [];
      if (name && (form === 'simple' || !(name in env)))
        exported[name] = form !== 'simple' || /[$`]/.test(value) ? `«env.${name}»` : value.replace(/^["']/, '');
    }
    if (form === 'simple' && program === 'cd' && argument) folder = moved(folder, argument);
    else if (form === 'assignment' || (SETS_STATE.test(text) && (form === 'simple' || text.endsWith('}'))))
      state.push(
        ACTIVATES.test(text) ? { ...statement, text: text.replace(/^source/, '.'), portable: true } : statement,
      );
    else {
      const local = calls.reduce((all, call) => all.replace(call.text, () => madeLocal(call.text, env)), text);
      const read = await describe(statement, folder, recipes);
      const role = read.role === 'other' ? (roleOfName(step.name) ?? 'other') : read.role;
      const own = [
        ...state,
        {
          ...statement,
          text:
            form === 'simple' && calls[0] && text.endsWith(tidy(calls[0].text))
              ? text.slice(0, -tidy(calls[0].text).length) + madeLocal(tidy(calls[0].text), env)
              : local,
        },
      ];
      found.push({ ...read, role, source, step, text, folder, env, pipefail, statements: own, before: [], after: [] });
    }
  }
  return found;
}

const tidy = (text: string): string => text.replace(/[ \t]*\\\n\s*/g, ' ').trim();

type Description = Pick<Candidate, 'role' | 'line' | 'programs' | 'language' | 'obstacle' | 'tools' | 'rewrites'>;

async function describe({ calls, form, text }: Statement, folder: string, recipes: Recipes): Promise<Description> {
  const read = await Promise.all(
    calls.map(async ({ words }) => {
      const [line, program = ''] = [lineOf(words), words[0]];
      const behind = await recipes.behind(line, folder);
      const script = scriptOf(line);
      const absent =
        script?.own && line.includes(' --if-present') && (await recipes.script(folder, script.name)) === undefined;
      const role = absent ? 'noise' : roleOf(line, behind);
      return { line, program, behind, role };
    }),
  );
  const main = ROLES.flatMap((role) => read.filter((call) => call.role === role))[0];
  const working = read.filter(({ role }) => !['noise', 'prepare', 'confirm'].includes(role));
  const cannotFail =
    /\|\| *(true|:|echo [^;&|]*)$/.test(text) && !['install', 'prepare', 'build'].includes(main?.role ?? '');
  return {
    role: cannotFail ? 'noise' : (main?.role ?? (text.startsWith('[[') ? 'confirm' : 'noise')),
    line: main?.line ?? '',
    programs: working.map(({ program }) => program),
    language: languageOf(main?.program ?? ''),
    obstacle:
      form === 'background' ? NEEDS_SERVICE : working.map(({ line, behind }) => obstacleOf(line, behind)).find(Boolean),
    tools: working.flatMap(({ program, line, behind }) => toolsOf(program, [line, ...behind])),
    rewrites: rewrites(working.flatMap(({ line, behind }) => [line, ...behind])),
  };
}
