// Downloads what people have uploaded to GitHub. No token is sent, and no redirect is followed.
import type { Download } from '../../conversation/server.js';
import type { Env } from '../../gateway/access.js';
import { forward } from '../../gateway/upstream.js';
import { statusOfError } from '../../text/errors.js';
import type { GitHub } from './api.js';

/** In base64, this is just below what the strictest vendor takes for one picture. */
const LARGEST = 3_700_000;
const DOWNLOAD_MS = 20_000;
const MOST_LINKS = 3;
const SIGNED_HOST = 'https://private-user-images.githubusercontent.com';
/** Uploads from before 2023 are there, and need no signature. */
const OPEN_HOST = 'https://user-images.githubusercontent.com';

/** They are paired by the upload's id, because the HTML holds each link twice, and links that anyone has typed. */
async function signedLinks(github: GitHub, id: string): Promise<URL[]> {
  const { origin } = new URL(github.site.serverUrl);
  // An Enterprise Server keeps its uploads itself.
  const hosts = origin === 'https://github.com' ? [SIGNED_HOST] : [origin, origin.replace('//', '//media.')];
  const html = (await github.htmlHolding(id)).join('\n');
  const typed = Array.from(html.matchAll(/\bsrc="([^"]+)"/g), ([, link = '']) => link.replaceAll('&amp;', '&'));
  return [...new Set(typed)]
    .flatMap((link) => (URL.canParse(link) ? new URL(link) : []))
    .filter((link) => hosts.includes(link.origin) && link.pathname.includes(id))
    .slice(0, MOST_LINKS);
}

async function bytesAt(link: URL, env: Env): Promise<Download> {
  const reply = await forward(undefined, link, {}, { env, signal: AbortSignal.timeout(DOWNLOAD_MS) });
  if (reply.statusCode !== 200) {
    reply.destroy();
    return { problem: `GitHub answered HTTP ${String(reply.statusCode)}` };
  }
  const chunks: Buffer[] = [];
  let room = LARGEST;
  for await (const chunk of reply as AsyncIterable<Buffer>) {
    if ((room -= chunk.length) < 0) return { problem: `it is larger than ${LARGEST / 1e6} MB` };
    chunks.push(chunk);
  }
  return { bytes: Buffer.concat(chunks) };
}

async function fromGitHub(github: GitHub, url: URL, env: Env): Promise<Download> {
  if (url.origin === OPEN_HOST) return bytesAt(url, env);
  if (url.origin !== new URL(github.site.serverUrl).origin) return { problem: 'it is not uploaded to GitHub' };
  if (url.pathname.startsWith('/user-attachments/files/'))
    return { problem: 'GitHub gives a workflow no attached files, only pictures' };
  const id = /\/assets\/(?:\d+\/)?([\da-f-]{36})$/i.exec(url.pathname)?.[1];
  if (!id) return { problem: 'it is no upload' };
  let result: Download = { problem: 'GitHub gave no link to it' };
  for (const link of await signedLinks(github, id)) if ('problem' in result) result = await bytesAt(link, env);
  return result;
}

/** It never rejects. An error's own words are left out, since they may hold a signed link. */
export async function download(github: GitHub, address: string, env: Env): Promise<Download> {
  if (!URL.canParse(address)) return { problem: 'it is no address' };
  return fromGitHub(github, new URL(address), env).catch((error: unknown) => {
    const status = statusOfError(error);
    return { problem: status ? `GitHub answered HTTP ${status}` : 'the download failed' };
  });
}
