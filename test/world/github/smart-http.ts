import { spawn } from 'node:child_process';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import type { Exchange, Incoming, Reply } from './exchange.js';
import { followBranches } from './pulls.js';
import { OWN_REFS, rejectionOf, type Update } from './push-rules.js';
import { GIT_ENV, git } from './repository.js';
import { FULL_NAME, type Site, type Token } from './state.js';

interface Push {
  updates: Update[];
  atomic: boolean;
  pack: Buffer;
}

const packet = (text: string): string => (Buffer.byteLength(text) + 4).toString(16).padStart(4, '0') + text;

/** Version 2 of the protocol opens with these alone, and they are the same for every repository here. */
let capabilities: Buffer | undefined;

function parsePush(body: Buffer): Push {
  const lines: string[] = [];
  let at = 0;
  for (let length; (length = parseInt(body.toString('ascii', at, at + 4), 16)) > 0; at += length)
    lines.push(body.toString('utf8', at + 4, at + length));
  const updates = lines.flatMap((line) => {
    const [, from, to, ref] = /^([0-9a-f]{40}) ([0-9a-f]{40}) ([^\0\n]+)/.exec(line) ?? [];
    return from && to && ref ? [{ from, to, ref }] : [];
  });
  return { updates, atomic: lines.some((line) => /\0.*\batomic\b/.test(line)), pack: body.subarray(at + 4) };
}

/** Answers a push that breaks a rule. A hook could refuse it too, but could not word the reason as GitHub does. */
function refusePush(site: Site, token: Token, { updates, atomic, pack }: Push): Reply | undefined {
  if (!site.protectedSecrets && updates.every(({ ref }) => ref.startsWith(OWN_REFS))) return undefined;
  if (pack.length > 0) git(site.repository.path, ['unpack-objects', '-q'], pack);
  const rejections = updates.map((update) => rejectionOf(site, token, update));
  if (!rejections.some(Boolean)) return undefined;
  const report = updates.map(({ ref, from, to }, index) => {
    const reason = rejections[index]?.reason ?? (atomic ? 'atomic transaction failed' : undefined);
    if (reason) return `ng ${ref} ${reason}\n`;
    return site.repository.ask('update-ref', ref, to, from) ? `ok ${ref}\n` : `ng ${ref} failed to update ref\n`;
  });
  const messages = rejections.map((rejection) => (rejection?.message ? packet(`\x02${rejection.message}`) : ''));
  const body = `${messages.join('')}${packet(`\x01${['unpack ok\n', ...report].map(packet).join('')}0000`)}0000`;
  return { status: 200, headers: { 'content-type': 'application/x-git-receive-pack-result' }, body };
}

/** What `git http-backend` does, in one process for its three. */
async function serve(site: Site, service: string, { method, headers, body }: Incoming): Promise<Reply> {
  const protocol = headers['git-protocol']?.toString();
  const run = (...flags: string[]): Promise<Buffer> => {
    const args = [service.slice('git-'.length), '--stateless-rpc', ...flags, site.repository.path];
    const child = spawn('git', args, {
      env: { ...GIT_ENV, GIT_PROTOCOL: protocol },
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    // Git may answer without reading all of its input.
    child.stdin.on('error', () => undefined).end(body);
    return buffer(child.stdout);
  };
  const reply = (kind: string, content: Buffer): Reply => ({
    status: 200,
    headers: { 'content-type': `application/x-${service}-${kind}` },
    body: content,
  });
  if (method === 'POST') return reply('result', await run());
  if (service === 'git-upload-pack' && protocol === 'version=2')
    return reply('advertisement', (capabilities ??= await run('--advertise-refs')));
  const greeting = Buffer.from(`${packet(`# service=${service}\n`)}0000`);
  return reply('advertisement', Buffer.concat([greeting, await run('--advertise-refs')]));
}

export function gitExchange(site: Site, incoming: Incoming): Exchange | undefined {
  const route = new RegExp(`^/${FULL_NAME}(?:\\.git)?(/info/refs|/git-upload-pack|/git-receive-pack)$`);
  const path = route.exec(incoming.url.pathname)?.[1];
  if (!path) return undefined;
  const body = incoming.headers['content-encoding'] === 'gzip' ? gunzipSync(incoming.body) : incoming.body;
  const push = path === '/git-receive-pack' ? parsePush(body) : undefined;
  const writes = incoming.url.href.endsWith('git-receive-pack');
  // Before a large push git sends an empty one, to see whether it may.
  const operation = push?.updates.length ? 'git/push' : path === '/git-upload-pack' ? 'git/fetch' : 'git/refs';
  return {
    operation,
    refs: push?.updates.map(({ ref }) => ref),
    async perform(token) {
      const { contents } = token.permissions;
      if (contents !== 'write' && (writes || contents !== 'read')) {
        const denial = `Permission to ${FULL_NAME}.git denied to ${token.login}.\n`;
        return { status: 403, headers: { 'content-type': 'text/plain' }, body: denial };
      }
      const service = writes ? 'git-receive-pack' : 'git-upload-pack';
      const reply = (push && refusePush(site, token, push)) ?? (await serve(site, service, { ...incoming, body }));
      if (push?.updates.some(({ ref }) => ref.startsWith('refs/heads/'))) followBranches(site);
      return reply;
    },
  };
}
