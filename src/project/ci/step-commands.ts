import { posix } from 'node:path';
import type { Source } from '../../change/terms.js';
import type { Recipes } from './calls.js';
import type { CiCommand } from './command.js';
import { describe, type Description } from './describe.js';
import type { CiStep } from './jobs.js';
import { madeLocal } from './local.js';
import { roleOfName, roleOfProgram } from './roles.js';
import { statementsOf, type Statement } from './script.js';

/** A command as it was read, before anyone has decided whether it can be used. */
export interface Candidate extends CiCommand, Description {
  step: CiStep;
}

/** What the steps of one job share. */
export interface JobState {
  source: Source;
  /** The `path` of the job's checkout. */
  root: string;
  /** The variables that earlier steps set for later ones. */
  exported: Record<string, string>;
}

const SETS_STATE = /^(export|unset|source|\.|shopt|ulimit|umask|declare) |^(function )?[\w-]+ *\(\)/;
const SETS_VARIABLE = /^echo ["']?(\w+)=["']?(.*?)["']* *>> *"?\$\{?GITHUB_ENV\}?"?$/;
const EXTENDS_PATH =
  /^echo "?(?:(?:\$\{?(?:PWD|GITHUB_WORKSPACE)\}?|\$\(pwd\))\/)?([\w.][\w./-]*)"? *>> *"?\$\{?GITHUB_PATH\}?"?$/;
/** npm's own file of settings is read-only in the sandbox. */
const SETS_NPM = /^npm config set ([a-z-]+)[ =]([\w.-]+)$/;
const WORKSPACE = /^\$\{?GITHUB_WORKSPACE\}?/;

function moved(from: string, to: string): string {
  const path = WORKSPACE.test(to) ? to.replace(WORKSPACE, '.') : /^[/~$]/.test(to) ? to : `${from}/${to}`;
  return posix.join(path, '.').replace(/(?<=.)\/$/, '');
}

function exportsOf({ text, form }: Statement, env: Record<string, string>): [string, string][] {
  return text.split('\n').flatMap((line): [string, string][] => {
    const [, name, value = ''] = SETS_VARIABLE.exec(line.trim()) ?? [];
    // Under a condition, the variable may as well keep its value.
    if (form !== 'simple') return name && !(name in env) ? [[name, `«env.${name}»`]] : [];
    if (name) return [[name, /[$`]/.test(value) ? `«env.${name}»` : value]];
    const [, key, setting = ''] = SETS_NPM.exec(line) ?? [];
    if (key) return [[`npm_config_${key.replaceAll('-', '_')}`, setting]];
    const [, folder] = EXTENDS_PATH.exec(line) ?? [];
    return folder ? [['PATH', `$GITHUB_WORKSPACE/${folder}:${env.PATH ?? '$PATH'}`]] : [];
  });
}

/** The commands of a `run` step, or undefined if it is no bash script. Adds to `job.exported`. */
export async function commandsOf(step: CiStep, job: JobState, recipes: Recipes): Promise<Candidate[] | undefined> {
  const script = step.run.replace(/\bsudo (?=(npm (i|install)|pip3? install|gem install) )/g, '');
  const statements = /^(bash|sh)\b/.test(step.shell ?? 'bash') ? statementsOf(script) : undefined;
  if (!statements) return undefined;
  const env = { ...step.env, ...job.exported, ...step.ownEnv };
  const pipefail = step.shell === 'bash' || `${step.shell ?? ''} ${script}`.includes('pipefail');
  const state: Statement[] = [];
  const found: Candidate[] = [];
  let place = moved('.', step.folder);
  for (const statement of statements) {
    const { text, form, calls } = statement;
    const [program, argument] = calls[0]?.words ?? [];
    for (const [name, value] of exportsOf(statement, env)) {
      job.exported[name] = value;
      if (program === 'npm') env[name] = value;
    }
    if (form === 'simple' && program === 'cd' && argument) place = moved(place, argument);
    else if (form === 'assignment' || (SETS_STATE.test(text) && (form === 'simple' || text.endsWith('}'))))
      state.push(statement);
    else {
      const folder = posix.relative(posix.resolve('/', moved('.', job.root)), posix.resolve('/', place)) || '.';
      const read = await describe(statement, folder, recipes);
      const role =
        read.role === 'other' && statements.length === 1 && !roleOfProgram(read.line)
          ? (roleOfName(step.name) ?? 'other')
          : read.role;
      const toxIsReady =
        text.includes('tox') && ('TOXENV' in env || 'TOX_ENV' in env || (await recipes.toxNamesNoPython(folder)));
      const local = calls.reduce((all, call) => all.replace(call.text, () => madeLocal(call, toxIsReady)), text);
      const own = [...state, { ...statement, text: local }];
      found.push({
        ...read,
        role,
        source: job.source,
        step,
        text,
        folder,
        env: { ...env },
        pipefail,
        statements: own,
        before: [],
        after: [],
      });
    }
  }
  return found;
}
