// Sets up the world for the story, and says which parts of it are real.
import { claude } from '../src/agents/claude.js';
import type { Cli } from '../src/agents/cli.js';
import { CLIS } from '../src/agents/roster.js';
import { installClis, toolCache } from '../test/world/clis.js';
import { startModel } from '../test/world/model/server.js';
import { hasBubblewrap } from '../test/world/tools.js';
import { startWorld, type World, type WorldOptions } from '../test/world/world.js';
import { FILES } from './sample.js';
import { agentScript, modelScript } from './script.js';

export interface Stage {
  world: World;
  /** The first is the headline. */
  notes: string[];
  close(): Promise<void>;
}

const SCRIPTED = 'The model is scripted and GitHub is simulated.';
const NO_SANDBOX = 'bubblewrap is missing or cannot start (it needs Linux with user namespaces)';
const NETWORK = /^(npm_config_(registry|cafile)|(https?|no)_proxy|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR))$/i;
const list = (items: string[], type: Intl.ListFormatType): string =>
  new Intl.ListFormat('en-GB', { type }).format(items);
const realParts = (clis: Cli[]): string =>
  `Real: the committed bundle, ${clis.map(({ title, version }) => `${title} ${version}`).join(', ')}, the sandbox, git and the sample's tests.`;

/** The sample with no config file, the committed bundle, and the named CLIs at hand. */
export async function withClis(names: string[], options: Pick<WorldOptions, 'inputs' | 'env'>): Promise<WorldOptions> {
  await installClis(names);
  return { files: FILES, config: null, bundle: 'dist', toolCache, ...options };
}

async function scriptedModel(): Promise<Stage> {
  const apiKey = 'a-key-that-only-the-scripted-model-accepts';
  const options = await withClis([claude.name], { inputs: { 'anthropic-api-key': apiKey } });
  const model = await startModel({ script: modelScript, apiKey });
  const world = await startWorld({ ...options, env: { [claude.baseUrl.variable]: model.url } });
  return {
    world,
    notes: [
      SCRIPTED,
      'The plan, the code, the reviews and the token counts were written in advance, so the costs are made up too. Nothing is spent.',
      realParts([claude]),
    ],
    close: () => world.close().finally(model.close),
  };
}

async function scriptedAgent(): Promise<Stage> {
  const world = await startWorld({ files: FILES, config: { sandbox: { enabled: false } }, bundle: 'dist' });
  world.script(agentScript);
  return {
    world,
    notes: [
      SCRIPTED,
      'The plan, the code and the reviews were written in advance. No token is counted and nothing is spent.',
      `Left out: the sandbox and ${claude.title}, because ${NO_SANDBOX}. A scripted agent stands in.`,
      "Real: the committed bundle, git and the sample's tests.",
    ],
    close: () => world.close(),
  };
}

async function realModel(env: NodeJS.ProcessEnv): Promise<Stage | { problem: string }> {
  const slots = CLIS.flatMap((cli) =>
    cli.keys.flatMap(({ input, variables }) => variables.map((variable) => ({ cli, input, variable }))),
  );
  const given = slots.filter(({ variable }) => env[variable]?.trim());
  if (given.length === 0) {
    const variables = slots.map(({ variable }) => variable);
    return { problem: `--real needs a key. Set ${list(variables, 'disjunction')}, or leave out --real.` };
  }
  if (!hasBubblewrap) return { problem: `--real runs a model's commands only in the sandbox, and ${NO_SANDBOX}.` };

  const clis = [...new Set(given.map(({ cli }) => cli))];
  const redirected = clis.map(({ baseUrl }) => baseUrl.variable).filter((variable) => env[variable]?.trim());
  const passed = [...redirected, ...Object.keys(env).filter((variable) => NETWORK.test(variable))];
  const options = await withClis(
    clis.map(({ name }) => name),
    {
      // Reversed, so that of two variables for one input the preferred one wins.
      inputs: Object.fromEntries(given.toReversed().map(({ input, variable }) => [input, env[variable] ?? ''])),
      env: Object.fromEntries(passed.map((variable) => [variable, env[variable] ?? ''])),
    },
  );
  const world = await startWorld(options);
  const keys = given.map(({ variable }) => variable);
  return {
    world,
    notes: [
      `This run spends ${list(keys, 'conjunction')}. GitHub is simulated.`,
      'The plan is approved unread, within the limits that it prints.',
      ...redirected.map((variable) => `The model is whatever answers at ${variable}.`),
      realParts(clis),
    ],
    close: () => world.close(),
  };
}

export function setStage(real: boolean, env: NodeJS.ProcessEnv): Promise<Stage | { problem: string }> {
  if (real) return realModel(env);
  return hasBubblewrap ? scriptedModel() : scriptedAgent();
}
