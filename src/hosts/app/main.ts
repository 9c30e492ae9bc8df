import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import * as z from 'zod';
import { messageOf } from '../../text/errors.js';
import { createApp } from './probot.js';

/** GitHub sends no larger payload. */
const MAX_BYTES = 25 * 1024 * 1024;

const BAD_PORT = 'PORT must be a number from 0 to 65535.';
const BAD_ID = "APP_ID must be the App's number, from its settings page.";
const BAD_KEY = "PRIVATE_KEY must hold the App's .pem file, as it is or in base64, or PRIVATE_KEY_PATH must name it.";

/** Probot sees no other variable: for Redis and Sentry it would install packages as it starts. */
const Environment = z
  .object({
    APP_ID: z.string(BAD_ID).regex(/^[1-9]\d*$/, BAD_ID),
    // Probot's own default is the word "development", with which anyone could sign.
    WEBHOOK_SECRET: z.string("WEBHOOK_SECRET must be the App's webhook secret."),
    PRIVATE_KEY: z.string().optional(),
    PRIVATE_KEY_PATH: z.string().optional(),
    PORT: z.coerce.number(BAD_PORT).int(BAD_PORT).min(0, BAD_PORT).max(65_535, BAD_PORT).default(3000),
    HOST: z.string().default('localhost'),
    WEBHOOK_PATH: z.string().startsWith('/', 'WEBHOOK_PATH must start with a slash.').optional(),
    GHE_HOST: z
      .string()
      .regex(/^[^/\s]+$/, 'GHE_HOST must be a host alone, such as github.example.com.')
      .optional(),
    GHE_PROTOCOL: z.enum(['http', 'https'], 'GHE_PROTOCOL must be http or https.').optional(),
    LOG_LEVEL: z
      .enum(
        ['trace', 'debug', 'info', 'warn', 'error', 'fatal'],
        'LOG_LEVEL must be trace, debug, info, warn, error or fatal.',
      )
      .default('info'),
  })
  .refine((env) => env.PRIVATE_KEY ?? env.PRIVATE_KEY_PATH, BAD_KEY);

/** Undefined past the limit. Probot would keep a body of any size, before it checks the signature. */
async function bodyOf(request: IncomingMessage): Promise<string | undefined> {
  if (Number(request.headers['content-length']) > MAX_BYTES) return undefined;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

async function main(): Promise<void> {
  const given = Object.entries(process.env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const parsed = Environment.safeParse(Object.fromEntries(given));
  if (!parsed.success) throw new Error(parsed.error.issues.map(({ message }) => message).join('\n'));
  const { PORT, HOST, ...env } = parsed.data;

  const probot = await createApp(env)
    .then(async (app) => {
      // Signs a token here, with no call, so that a broken key stops the start and not the first delivery.
      await (await app.auth()).auth({ type: 'app' });
      return app;
    })
    .catch((error: unknown) => {
      throw new Error(`${BAD_KEY} (${messageOf(error)})`);
    });
  const webhooks = await probot.getNodeMiddleware();

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    if (request.url?.split('?')[0] === '/ping') return response.end('PONG');
    const body = await bodyOf(request);
    if (body === undefined) return response.writeHead(413, { connection: 'close' }).end('The limit is 25 MB.\n');
    await webhooks(Object.assign(request, { body }), response);
    return response.headersSent || response.writeHead(404).end();
  }
  const server = createServer((request, response) => {
    serve(request, response).catch((error: unknown) => {
      probot.log.warn(messageOf(error));
      if (!response.headersSent) response.writeHead(400).end();
    });
  });
  await once(server.listen(PORT, HOST), 'listening');
  // GitHub repeats no delivery, so those under way are finished first.
  for (const name of ['SIGTERM', 'SIGINT']) process.once(name, () => server.close());
  probot.log.info(`Listening on ${HOST}, port ${(server.address() as AddressInfo).port}, at ${probot.webhookPath}`);
}

await main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
