import { posix } from 'node:path';
import type { ProjectFiles } from '../stacks/files.js';
import type { Stack } from '../stacks/toolchain.js';
import { actionFor, isOnRunner, isOwnLanguage } from './brought.js';
import type { Recipes } from './calls.js';
import { STAND_INS, written, type CiCommand } from './command.js';
import { SECRET, UNKNOWN } from './expressions.js';
import { OPTIONAL_SECRET } from './obstacles.js';
import { languageOf } from './roles.js';
import type { Candidate } from './step-commands.js';
import type { CiStep } from './steps.js';

/** The project, and what the config shares with its sandbox. */
export interface Setting {
  repo: ProjectFiles;
  stacks: readonly Stack[];
  recipes: Recipes;
  ports: readonly number[];
  env: readonly string[];
  /** The config has its own `setup`, so none of CI's installs will run. */
  ownSetup: boolean;
}

export const FROM_GITHUB = 'needs a value that only GitHub has';

/** What a job has before a command. */
interface Earlier {
  installs: readonly CiCommand[];
  checks: readonly CiCommand[];
  steps: readonly CiStep[];
}

/** Why a command of a job cannot be used. */
export function whyUnusable(command: Candidate, earlier: Earlier, setting: Setting): string | undefined {
  const { step, role, obstacle } = command;
  const { installs, steps } = earlier;
  if (obstacle) return obstacle;
  if (step.mayFail && role !== 'install') return 'is allowed to fail';
  const missing = missingValue(command, setting);
  if (missing) return missing;
  if (!hasFolder(command, earlier, setting)) return 'runs in a folder that is not in the repository';
  const tools = command.tools.filter((name) => !broughtFor(command, earlier, setting).includes(name));
  const tool = tools.find((name) => !isProvided(name, installs, setting));
  if (tool) return `needs ${tool}, which ${actionFor(tool, steps) ? 'an action' : 'no command of the job'} installs`;
  const fromPip = command.language === 'python' && !command.programs.every((name) => /^(uvx?|poetry)$/.test(name));
  const fromInstalls = tools.some((name) => !isProvided(name, [], setting)) || (fromPip && installs.length > 0);
  return setting.ownSetup && fromInstalls && role !== 'install'
    ? "needs the job's installs, and the config has its own setup"
    : undefined;
}

/** It is in git, or an earlier command of the job makes it: one that names it, or any build. */
function hasFolder({ folder }: Candidate, { installs, checks }: Earlier, { repo }: Setting): boolean {
  if (folder === '.' || repo.files.some((path) => path.startsWith(`${folder}/`))) return true;
  if (/^([/~$]|\.\.)/.test(folder)) return false;
  const names = ({ text }: CiCommand): boolean => text.split(/[^\w.-]+/).includes(posix.basename(folder));
  return [...installs, ...checks].some((each) => each.role === 'build' || names(each));
}

/**
 * The programs that the command may expect of the machine, as it does in CI. A missing program stops everything, so a
 * project that can be tested without one, and is not written in its language, is not made to need it.
 */
export function broughtFor({ tools }: Candidate, { installs, steps }: Earlier, setting: Setting): string[] {
  const hasOtherTests = setting.stacks.some(({ checks }) => checks.test);
  return tools.filter(
    (tool) =>
      !isProvided(tool, installs, setting) &&
      (isOwnLanguage(tool, setting.repo.files) || (!hasOtherTests && (isOnRunner(tool) || actionFor(tool, steps)))),
  );
}

function missingValue({ statements, env, step, role, folder }: Candidate, setting: Setting): string | undefined {
  const script = statements.map(({ text }) => text).join('\n');
  const used = [...script.matchAll(/\$\{?(\w+)/g)]
    .map(([, name = '']) => name)
    .filter((name) => !setting.env.includes(name));
  const text = [script, folder, ...used.map((name) => env[name])].join('\n');
  if (SECRET.test(text)) return 'needs a secret';
  if (UNKNOWN.test(text) || used.some((name) => /^(GITHUB|RUNNER)_/.test(name) && !(name in STAND_INS)))
    return FROM_GITHUB;
  // An action may set a variable, such as the path of a file to read.
  const [, read] = /^(?:source |\. )?"?\$\{?(\w+)/m.exec(script) ?? [];
  if (read && !(read in env) && !(read in STAND_INS) && !/^(HOME|PWD)$/.test(read) && !script.includes(`${read}=`))
    return FROM_GITHUB;
  if (role !== 'test' && role !== 'other' && role !== 'build') return undefined;

  // A job's secrets are there for some of its steps, and hardly ever for the build.
  const given = Object.entries(role === 'build' ? step.ownEnv : env).filter(([name]) => !setting.env.includes(name));
  const optional = (name: string): boolean => OPTIONAL_SECRET.test(name) && !(role === 'other' && name in step.ownEnv);
  const [secret] = given.find(([name, value]) => SECRET.test(value) && !optional(name)) ?? [];
  if (secret) return `needs the secret ${secret}`;
  const isUnknown = (name: string): boolean => UNKNOWN.test(env[name] ?? '') && !SECRET.test(env[name] ?? '');
  return role === 'other' && Object.keys(step.ownEnv).some(isUnknown) ? FROM_GITHUB : undefined;
}

function isProvided(tool: string, installs: readonly CiCommand[], { stacks }: Setting): boolean {
  if (installs.some((install) => written(install).includes(tool.replace(/^cargo-/, '')))) return true;
  if (/^bunx?$/.test(tool)) return stacks.some(({ program }) => program === 'bun');
  // `init` adds a step for these, and `doctor` says when they are missing.
  if (/^(uvx?|poetry|bundle|ruby|rake|gem)$/.test(tool))
    return stacks.some(({ language }) => language === languageOf(tool));
  // Any program may come with Python's packages, or from the project's own install script.
  return (
    !tool.startsWith('cargo-') &&
    installs.some(({ language, brought }) => language === 'python' || (!language && brought.length === 0))
  );
}
