// The App as a real process, and GitHub's side of its webhooks.
import { spawn } from 'node:child_process';
import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { bundlePath, type Bundle } from './bundles.js';
import { APP_LOGIN, INSTALLATION } from './github/app.js';
import type { Webhook } from './github/state.js';
import type { World } from './world.js';

export const WORKFLOW = '.github/workflows/ai-al-gaib.yml';
export const DISPATCH_ONLY = readFileSync('templates/workflow-dispatch.yml', 'utf8');

const SECRET = 'a-dummy-webhook-secret';

export async function startApp(world: World, from?: Bundle) {
  const { github } = world;
  const { inputs } = github.installApp({ actions: 'write', contents: 'read', statuses: 'none' });
  const env = {
    APP_ID: inputs['app-id'],
    PRIVATE_KEY: inputs['app-private-key'],
    WEBHOOK_SECRET: SECRET,
    GHE_HOST: new URL(github.url).host,
    GHE_PROTOCOL: 'http',
    HOST: '127.0.0.1',
    PORT: '0',
  };
  const child = spawn(process.execPath, [bundlePath('app', from)], { env, cwd: world.root });
  const closed = once(child, 'close');
  let log = '';
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (chunk) => {
        log += String(chunk);
        const port = /port (\d+)/.exec(String(chunk))?.[1];
        if (port) resolve(`http://127.0.0.1:${port}`);
      });
    void closed.then(() => reject(new Error(log)));
  });

  const delivered = new Set<Webhook>();
  /** Gives the status of the answer. A `signature` of null sends none. */
  async function deliver(event: Webhook, signature?: string | null): Promise<number> {
    delivered.add(event);
    const body = JSON.stringify({ ...event.payload, installation: { id: INSTALLATION } });
    const signed = signature ?? `sha256=${createHmac('sha256', SECRET).update(body).digest('hex')}`;
    const headers = {
      'content-type': 'application/json',
      'x-github-event': event.name,
      'x-github-delivery': randomUUID(),
      ...(signature !== null && { 'x-hub-signature-256': signed }),
    };
    const reply = await fetch(`${url}/api/github/webhooks`, { method: 'POST', headers, body });
    await reply.arrayBuffer();
    return reply.status;
  }

  /** Takes the waiting events that go to the App. Dispatches stay, for the workflow. */
  function take(): Webhook[] {
    const events = github.webhooks.splice(0);
    github.webhooks.push(...events.filter(({ name }) => name === 'workflow_dispatch'));
    return events.filter(({ name }) => name !== 'workflow_dispatch');
  }

  return {
    url,
    login: APP_LOGIN,
    deliver,
    take,
    get log() {
      return log;
    },
    get delivered() {
      return [...delivered];
    },
    get dispatches() {
      return github.calls
        .filter(({ operation, status = 500 }) => operation === 'actions/create-workflow-dispatch' && status < 300)
        .map(({ body }) => body as { ref: string; inputs: { task: string } });
    },
    /** Delivers every event, and runs what the App dispatched. */
    async settle() {
      for (let events = take(); events.length > 0; events = take()) for (const event of events) await deliver(event);
      await world.settle();
    },
    async stop() {
      child.kill('SIGTERM');
      await closed;
    },
  };
}
