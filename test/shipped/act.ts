// Runs a workflow file under act, against the simulated GitHub and with the committed Action.
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { git } from '../world/github/repository.js';
import { FULL_NAME } from '../world/github/state.js';
import type { World } from '../world/world.js';

/**
 * Starts a script that uses act, and gives the JSON that it prints. No flag of act promises that it stays off the
 * network, so it and the simulated GitHub get only a loopback.
 */
export async function runOffline(script: URL, ...args: string[]) {
  const offline = ['--unshare-user', '--unshare-net', '--die-with-parent', '--dev-bind', '/', '/'];
  const program = [process.execPath, '--import', 'tsx', fileURLToPath(script), ...args];
  return JSON.parse((await promisify(execFile)('bwrap', [...offline, ...program])).stdout);
}

/**
 * act has a checkout of its own only for a step with no `ref`, and its server refuses today's upload-artifact. Each
 * stand-in is a script that has the inputs as variables.
 */
const standIns = (repository: string, artifacts: string) => ({
  'actions/checkout@v6': { inputs: ['ref'], run: `git clone -q --depth 1 -b "$ref" file://${repository} .` },
  'actions/upload-artifact@v7': {
    inputs: ['name', 'path'],
    run: `mkdir "${artifacts}/$name" && cp "$path"/* "${artifacts}/$name"`,
  },
  'actions/download-artifact@v8': {
    inputs: ['pattern', 'path'],
    run: `mkdir -p "$path" && find ${artifacts} -mindepth 1 -maxdepth 1 -name "$pattern" -exec cp -r {} "$path" ';'`,
  },
});

function writeAction(folder: string, { inputs, run }: { inputs: string[]; run: string }): void {
  const each = (value: (input: string) => unknown) => Object.fromEntries(inputs.map((input) => [input, value(input)]));
  const runs = { using: 'composite', steps: [{ shell: 'sh', env: each((input) => `\${{ inputs.${input} }}`), run }] };
  const action = {
    name: 'stand-in',
    description: 'A stand-in',
    inputs: each((description) => ({ description })),
    runs,
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'action.yml'), JSON.stringify(action));
}

/** Gives a function that runs the workflow, or another, on the one event that is waiting. */
export function prepareAct(world: World, workflow: string, runnerVariables: Record<string, string> = {}) {
  const { github, root } = world;
  const [action, checkout, standIn, home, event] = ['action', 'checkout', 'stand-in', 'home', 'event.json'].map(
    (name) => join(root, name),
  );
  // act copies the Action's whole folder for each job, so it gets only what a release needs.
  for (const path of ['action.yml', 'dist', 'runtime', 'src/languages', 'templates'])
    cpSync(path, join(action, path), { recursive: true });
  mkdirSync(home);
  const artifacts = join(root, 'artifacts');
  const actions = Object.entries(standIns(github.repository.path, artifacts));
  for (const [name, script] of actions) writeAction(join(standIn, name), script);
  git(root, ['clone', '--quiet', github.repository.path, checkout]);
  git(checkout, ['remote', 'set-url', 'origin', github.cloneUrl]);
  const variables = {
    GITHUB_REPOSITORY: FULL_NAME,
    GITHUB_SERVER_URL: github.url,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_GRAPHQL_URL: github.graphqlUrl,
    // act calls itself GitHub-hosted, and there the Action would change the machine's settings.
    RUNNER_ENVIRONMENT: 'self-hosted',
    ...runnerVariables,
  };

  return async (file = workflow, { withLog = false } = {}) => {
    const [{ name, payload }] = github.webhooks.splice(0);
    rmSync(artifacts, { recursive: true, force: true });
    mkdirSync(artifacts);
    writeFileSync(event, JSON.stringify(payload));
    const args = [
      [name, '--workflows', resolve(file), '--eventpath', event, '--actor', 'maintainer'],
      ['--platform', 'ubuntu-24.04=-self-hosted', '--container-daemon-socket', '-', '--json'],
      ['--action-offline-mode', '--local-repository', `OWNER/ai-al-gaib@v0=${action}`],
      actions.flatMap(([each]) => ['--local-repository', `${each}=${join(standIn, each)}`]),
      ['--no-cache-server', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
      ['--secret', `GITHUB_TOKEN=${world.token.value}`],
      Object.entries(variables).flatMap(([variable, value]) => ['--env', `${variable}=${value}`]),
    ].flat();
    const env = { PATH: process.env.PATH, HOME: home, ACT_DISABLE_VERSION_CHECK: '1' };
    const before = github.calls.length;
    // A job that fails is a result too.
    const { stdout } = await promisify(execFile)('act', args, { cwd: checkout, env }).catch(
      (error: { stdout: string }) => error,
    );
    const lines = stdout.split('\n').flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : []));
    const ran = lines.filter(({ jobResult }) => jobResult && jobResult !== 'skipped');
    return {
      jobs: ran.map(({ jobID, jobResult }) => `${jobID}: ${jobResult}`),
      calls: github.calls.length - before,
      ...(withLog && { log: lines.map(({ msg }) => msg).join('\n'), artifacts: readdirSync(artifacts) }),
    };
  };
}
