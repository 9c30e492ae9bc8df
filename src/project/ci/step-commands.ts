import { posix } from 'node:path';
import { isAffectedLine } from '../../change/affected.js';
import type { Source } from '../../change/terms.js';
import { quote } from '../stacks/shell.js';
import type { Recipes } from './calls.js';
import type { CiCommand } from './command.js';
import { describe, obstacleAmong, type Description } from './describe.js';
import { BARE_TOX, madeLocal, withOurCommits } from './local.js';
import { STAYS_RUNNING } from './obstacles.js';
import { roleOfName, roleOfProgram } from './roles.js';
import { statementsOf, type Statement } from './script.js';
import type { CiStep } from './steps.js';

/** A command as it was read, before anyone has decided whether it can be used. */
export interface Candidate extends CiCommand {
  step: CiStep;
  /** What of it is left out when it runs here. */
  partial?: { what: string; reason: string };
}

/** What the steps of one job share. */
export interface JobState {
  source: Source;
  /** The `path` of the job's checkout. */
  root: string;
  /** The PATH and the settings of npm that earlier steps have set. */
  exported: Record<string, string>;
}

const SETS_STATE = /^(export|unset|source|\.|shopt|ulimit|umask|declare) |^(function )?[\w-]+ *\(\)/;
const EXTENDS_PATH =
  /^echo "?(?:(?:\$\{?(?:PWD|GITHUB_WORKSPACE)\}?|\$\(pwd\))\/)?([\w.][\w./-]*)"? *>> *"?\$\{?GITHUB_PATH\}?"?$/;
/** npm's own file of settings is read-only in the sandbox. */
const SETS_NPM = /^npm config set ([a-z-]+)[ =]([\w.-]+)$/;
const WORKSPACE = /^\$\{?GITHUB_WORKSPACE\}?/;

function moved(from: string, to: string): string {
  const path = WORKSPACE.test(to) ? to.replace(WORKSPACE, '.') : /^[/~$]/.test(to) ? to : `${from}/${to}`;
  return posix.join(path, '.').replace(/(?<=.)\/$/, '');
}

function settingsOf({ text, form }: Statement, env: Record<string, string>): [string, string][] {
  if (form !== 'simple') return [];
  const [, key, setting = ''] = SETS_NPM.exec(text) ?? [];
  if (key) return [[`npm_config_${key.replaceAll('-', '_')}`, setting]];
  const [, folder] = EXTENDS_PATH.exec(text) ?? [];
  return folder ? [['PATH', `$GITHUB_WORKSPACE/${folder}:${env.PATH ?? '$PATH'}`]] : [];
}

/** The environments of tox.ini that can run here, and the rest. Undefined if all can. */
async function narrowedTox(
  folder: string,
  recipes: Recipes,
): Promise<({ environments: string } & Pick<Candidate, 'partial'>) | undefined> {
  const names = await recipes.toxEnvironments(folder);
  if (names.length === 0) return { environments: 'py' };
  if (names.some((name) => /py[\d{]|pypy|\d\.[\d{]|[{}]/.test(name)))
    return {
      environments: 'py',
      partial: { what: "the rest of tox's envlist", reason: 'needs other versions of Python' },
    };
  const obstacles = await Promise.all(
    names.map(async (name) =>
      obstacleAmong([{ line: 'tox', behind: await recipes.behind(`tox -e ${name}`, folder) }], recipes),
    ),
  );
  const [reason] = obstacles.filter(Boolean);
  const those = (canRun: boolean): string => names.filter((_, at) => !obstacles[at] === canRun).join(',');
  return reason
    ? { environments: quote(those(true) || 'py'), partial: { what: `tox -e ${those(false)}`, reason } }
    : undefined;
}

/** In `out=$(npm test)`, the command can fail the step, even if no later command takes the variable along. */
async function checksAlone(
  statement: Statement,
  later: readonly Statement[],
  folder: string,
  recipes: Recipes,
): Promise<boolean> {
  if (statement.form !== 'assignment' || statement.calls.length === 0) return false;
  const [own, ...others] = await Promise.all([statement, ...later].map((each) => describe(each, folder, recipes)));
  return Boolean(own?.recognised) && others.every(({ role }) => role === 'noise');
}

/** A background step is a check like any other if it ends by itself. */
function staysRunning({ background }: CiStep, { role, line }: Description): boolean {
  if (background !== 'left') return background === 'cancelled';
  return role === 'other' || /\b(start|serve|server|dev|watch|preview)\b/.test(line);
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
  for (const [at, statement] of statements.entries()) {
    const { text, form, calls } = statement;
    const [program, argument] = calls[0]?.words ?? [];
    for (const [name, value] of settingsOf(statement, env)) {
      job.exported[name] = value;
      if (program === 'npm') env[name] = value;
    }
    const runsCheck = await checksAlone(statement, statements.slice(at + 1), place, recipes);
    const setsState = SETS_STATE.test(text) && (form === 'simple' || text.endsWith('}'));
    if (form === 'simple' && program === 'cd' && argument) place = moved(place, argument);
    else if ((form === 'assignment' && !runsCheck) || setsState) state.push(statement);
    else {
      const folder = /^[/~$]/.test(place)
        ? place
        : posix.relative(posix.resolve('/in/repo', moved('.', job.root)), posix.resolve('/in/repo', place)) || '.';
      const read = await describe(statement, folder, recipes);
      const role =
        read.role === 'other' && statements.length === 1 && !roleOfProgram(read.line)
          ? (roleOfName(step.name) ?? 'other')
          : read.role;
      const isBareTox =
        read.lines.slice(0, calls.length).some((line) => BARE_TOX.test(line)) && !('TOXENV' in env || 'TOX_ENV' in env);
      const tox = isBareTox ? await narrowedTox(folder, recipes) : undefined;
      const local = calls.reduce((all, call) => all.replace(call.text, () => madeLocal(call, tox?.environments)), text);
      const named = role !== 'install' && read.lines.some(isAffectedLine) ? withOurCommits : String;
      const bash =
        form === 'simple' && text === calls[0]?.text && (await recipes.lacksInterpreter(program ?? '', folder));
      const own = [...state, { ...statement, text: bash ? `bash ${local}` : local }].map((each) => ({
        ...each,
        text: named(each.text),
      }));
      found.push({
        ...read,
        role,
        obstacle: read.obstacle ?? (staysRunning(step, read) ? STAYS_RUNNING : undefined),
        partial: tox?.partial,
        brought: [],
        source: job.source,
        step,
        text,
        folder,
        env: Object.fromEntries(Object.entries(env).map(([name, value]) => [name, named(value)])),
        pipefail,
        statements: own,
        before: [],
        after: [],
      });
    }
  }
  return found;
}
