import { distinct } from '../change/lists.js';
import type { Terms } from '../change/terms.js';
import type { Ci } from './ci/read.js';
import { withAffected } from './detect/affected.js';
import { checksOf, fallbackStacks } from './detect/checks.js';
import { installs, isToolchain, leadingProgram, toolchainOf } from './detect/programs.js';
import { outgrownGo, servicesFor, toolchainsFor } from './detect/needs.js';
import { setupOf } from './detect/setup.js';
import { shortened } from './detect/skipped.js';
import { workflowFiles } from './detect/workflows.js';
import { CONFIG_PATH } from '../config/parse.js';
import type { Config } from '../config/schema.js';
import type { ProjectFiles } from './stacks/files.js';
import { chain } from './stacks/shell.js';
import { findStacks } from './stacks/stacks.js';

export type Commands = Pick<
  Terms,
  'setup' | 'setupSources' | 'checks' | 'skipped' | 'programs' | 'services' | 'toolchains'
>;

const CONFIG = { file: CONFIG_PATH };

/** The config's set-up and checks, or else detected ones. `programs` must be on PATH before the set-up runs. */
export async function detectCommands(repo: ProjectFiles, config: Config): Promise<Commands> {
  const ownSetup = config.setup !== undefined;
  const detects = !ownSetup || !config.checks;
  const whole = await readWorkflows(repo, config);
  // Checks that name `.venv` count on the set-up that makes it.
  const ci = detects && !Object.values(config.checks ?? {}).some((each) => each.includes('.venv/')) ? whole : undefined;
  const place = ownSetup ? 'unknown' : ci?.checks.length || ci?.installs.length ? 'path' : 'worktree';
  const stacks = await findStacks(repo, place);
  // The config's own checks get the first stack, and a further one only if they name its program or its folder.
  const named = Object.values(config.checks ?? {})
    .join(' ')
    .split(/[\s/]+/);
  const fallbacks = fallbackStacks(stacks, ci).filter(
    ({ program, folder }, at) =>
      !config.checks || (at === 0 && folder === '.') || named.includes(folder === '.' ? program : folder),
  );
  const parts = ownSetup ? [] : setupOf(stacks, ci, fallbacks);

  const setup = config.setup ?? chain(parts.map(({ command }) => command));
  const sources = ownSetup ? [CONFIG] : distinct(parts.map(({ source }) => source));
  const checks = config.checks
    ? Object.entries(config.checks).map(([name, command]) => ({ name, command, source: CONFIG }))
    : checksOf(ci, fallbacks);
  const ofChecks = config.checks
    ? checks.map(({ command }) => leadingProgram(command)).filter(isToolchain)
    : [...(ci?.checks.flatMap(({ programs }) => programs) ?? []), ...fallbacks.map(({ program }) => program)];
  const needed = [...parts.flatMap(({ programs }) => programs), ...ofChecks].map(toolchainOf);
  const programs = [
    ownSetup ? leadingProgram(setup) : undefined,
    ...needed.filter((name) => name && !installs(setup, name)),
    ...[...(ownSetup ? [] : (ci?.installs ?? [])), ...(config.checks ? [] : (ci?.checks ?? []))].flatMap(
      ({ brought }) => brought,
    ),
  ];
  const ofCi = config.checks ? await whole?.uncoveredBy(Object.values(config.checks)) : ci?.skipped;
  const skipped = shortened([...(await outgrownGo(repo, whole)), ...(ofCi ?? [])]);
  const services = servicesFor(checks, whole);
  const toolchains = await toolchainsFor(repo, stacks, whole);
  return {
    ...(setup ? { setup, setupSources: sources } : {}),
    checks: await withAffected(checks, repo),
    ...(skipped.length > 0 && { skipped }),
    programs: [...new Set(programs.filter((program) => program !== undefined))],
    ...(services.length > 0 && { services }),
    ...(Object.keys(toolchains).length > 0 && { toolchains }),
  };
}

export async function readWorkflows(repo: ProjectFiles, { setup, sandbox }: Config): Promise<Ci | undefined> {
  const files = await workflowFiles(repo);
  if (files.length === 0) return undefined;
  // The parsers of bash and of GitHub's expressions are loaded only when there is something for them to read.
  const { readCi } = await import('./ci/read.js');
  return readCi(files, {
    repo,
    stacks: await findStacks(repo, 'path'),
    ports: sandbox.ports,
    env: sandbox.env,
    ownSetup: setup !== undefined,
  });
}
