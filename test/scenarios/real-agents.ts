import { onTestFinished } from 'vitest';
import { installClis, toolCache } from '../world/clis.js';
import { startModel, type Script } from '../world/model/server.js';
import { sample } from './sample.js';

const ROLES = { planner: 'scripted', planReviewer: 'scripted', reviewer: 'scripted' };
const INPUTS = { claude: 'anthropic-api-key', codex: 'openai-api-key', gemini: 'gemini-api-key' };

/** The sample, with a real CLI as its executor, which talks to a scripted model. */
export async function withCli(
  name: string,
  script: Script,
  { agent = {}, roles = {}, files = {}, input = INPUTS[name], ...more } = {},
) {
  await installClis([name]);
  const model = await startModel({ script });
  onTestFinished(model.close);
  const config = {
    ...more,
    roles: { ...ROLES, executor: name, ...roles },
    agents: { [name]: { baseUrl: model.url, ...agent } },
  };
  return {
    model,
    config,
    ...(await sample({ config, files, toolCache, inputs: input ? { [input]: 'dummy-key-of-the-vendor' } : {} })),
  };
}
