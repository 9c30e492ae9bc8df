import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { agentSecrets } from '../../agents/roster.js';
import { CONFIG_PATH, parseConfig } from '../../config/parse.js';
import type { Config } from '../../config/schema.js';
import type { Host } from '../../engine/host.js';
import { Remote } from '../../git/remote.js';
import { addTask, noFigures } from '../../state/figures.js';
import { decode } from '../../text/decode.js';
import { createRedactor, type Redactor } from '../../text/redact.js';
import type { Machine } from '../one-off.js';
import { equipment, haltOnSignals, spareCommitted } from '../wiring.js';
import { cacheFolder, cacheFor } from './cache.js';
import { commitNamed, type Local } from './local.js';
import { readAll } from './records.js';
import { TerminalConversation } from './terminal/conversation.js';
import { Screen } from './terminal/screen.js';

const NO_SANDBOX =
  'The sandbox is off. Agents and checks can read and change all that you can, your keys included, and use the network freely.';

export const failure = (what: string, problems: readonly string[]): Error =>
  new Error([`${what} cannot be used:`, ...problems.slice(0, 20).map((problem) => `- ${problem}`)].join('\n'));

export async function configIn(root: string, sandbox: boolean): Promise<Config> {
  const path = join(root, CONFIG_PATH);
  const parsed = parseConfig(existsSync(path) ? decode(await readFile(path)) : undefined);
  if (!parsed.ok) throw failure(CONFIG_PATH, parsed.problems);
  return sandbox ? parsed.config : { ...parsed.config, sandbox: { ...parsed.config.sandbox, enabled: false } };
}

/** For running checks with no task. */
export async function localMachine(
  local: Local,
  config: Config,
  redactor: Redactor,
  log: (line: string) => void,
): Promise<Machine> {
  const { folder, repository } = local;
  const { kept, places } = cacheFor(local);
  const machine = { env: process.env, folder, ...places, log, keys: 'environment' as const, toolCache: folder };
  const tools = equipment(config, machine, redactor);
  await spareCommitted(redactor, repository, () => commitNamed(local, 'HEAD'));
  return {
    ...tools,
    ...kept,
    config,
    repository,
    // On a terminal, the person has chosen the commits.
    code: { holdsFork: false },
    signal: haltOnSignals(),
    log: (label, line) => {
      log(`[${label}] ${line}`);
    },
  };
}

export const terminalRedactor = ({ env } = process): Redactor =>
  createRedactor([...agentSecrets(env), env.GITHUB_TOKEN ?? '', env.GH_TOKEN ?? '']);

/** With `quiet`, all that is said goes to standard error. */
export async function terminalHost(
  local: Local,
  config: Config,
  { key, request, quiet }: { key: string; request: { text: string; plan?: string }; quiet: boolean },
): Promise<Host & { conversation: TerminalConversation }> {
  const { root, folder, repository } = local;
  const { env } = process;
  const signal = haltOnSignals();
  const redactor = terminalRedactor();
  const screen = new Screen(process.stderr, redactor.line);
  const say = (text: string): void => {
    if (quiet) screen.print(text);
    else process.stdout.write(`${text}\n`);
  };
  const toolCache = cacheFolder();
  const { kept, places } = cacheFor(local);
  const tools = equipment(
    config,
    { env, folder, ...places, log: screen.info, keys: 'environment', toolCache },
    redactor,
  );
  await spareCommitted(redactor, repository, () => commitNamed(local, 'HEAD'));
  // The title is cut from this text.
  const hidden = { ...request, text: redactor.line(request.text) };
  const conversation = new TerminalConversation(key, repository.identity.name, hidden, screen, say);

  const remote = new Remote(repository, root);
  const host = {
    ...tools,
    ...kept,
    key,
    config,
    configProblems: [],
    defaultBase: async () => (await local.ask('symbolic-ref', '-q', 'HEAD'))?.replace(/^refs\/heads\//, '') ?? 'HEAD',
    repository,
    remote,
    figures: () => readAll(local, remote).then((states) => states.reduce(addTask, noFigures()), noFigures),
    conversation,

    log: screen,
    signal,
  };

  local.waitFor(host.sandbox(config.sandbox).problem());
  if (!config.sandbox.enabled) screen.warn(NO_SANDBOX);
  return host;
}
