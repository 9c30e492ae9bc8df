// Plays the workflows that verify under act, and prints what each run led to as JSON. act-parts.test.ts starts it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FILES, SPLIT_FIX } from '../../demo/sample.js';
import { repositoryJson } from '../world/github/shapes.js';
import { startWorld } from '../world/world.js';
import { prepareAct } from './act.js';

const TEMPLATE = 'templates/workflow-verify-parts.yml';
const config = { checks: { lint: 'node --check src/split.js', test: 'node --test' } };
const world = await startWorld({ files: FILES, agents: [], config });

try {
  // GitHub sets this variable, and act does not.
  const GITHUB_WORKFLOW_REF = 'example/sample/.github/workflows/ai-al-gaib-verify.yml@refs/heads/main';
  const act = prepareAct(world, TEMPLATE, { GITHUB_WORKFLOW_REF });
  const run = (event, file = TEMPLATE) => {
    world.github.webhooks.push(event);
    return act(file, { withLog: true });
  };
  const after = world.git('rev-parse', 'main');
  const payload = { ref: 'refs/heads/main', before: '0'.repeat(40), after, repository: repositoryJson(world.github) };
  const push = await run({ name: 'push', payload }, 'templates/workflow-verify.yml');

  world.push('fix', SPLIT_FIX);
  const { pushEvent } = world.openPull({ head: 'fix', by: 'contributor' });
  const whole = await run(pushEvent);

  const broken = join(world.root, 'broken.yml');
  const fails = '- run: test ${{ matrix.part }} != lint';
  writeFileSync(broken, readFileSync(TEMPLATE, 'utf8').replace(/# Your toolchain goes here:.*/, fails));
  console.log(JSON.stringify({ push, whole, missing: await run(pushEvent, broken) }));
} finally {
  await world.close();
}
