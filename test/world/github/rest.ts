import { createHash } from 'node:crypto';
import { errorReply, jsonReply, type Exchange, type Incoming, type Reply } from './exchange.js';
import { api } from './openapi.js';
import { operations, type Request } from './operations.js';
import type { Result } from './results.js';
import { NAME, OWNER, Refusal, found, type Site } from './state.js';

function pageOf(items: unknown[], url: URL, under?: string): Reply {
  const size = Math.min(Number(url.searchParams.get('per_page')) || 30, 100);
  const page = Number(url.searchParams.get('page')) || 1;
  const last = Math.ceil(items.length / size);
  const neighbours = { ...(page > 1 && { prev: page - 1, first: 1 }), ...(page < last && { next: page + 1, last }) };
  const links = Object.entries(neighbours).map(([rel, number]) => {
    const target = new URL(url);
    target.searchParams.set('page', String(number));
    return `<${target.href}>; rel="${rel}"`;
  });
  const shown = items.slice((page - 1) * size, page * size);
  const json = under ? { total_count: items.length, [under]: shown } : shown;
  return jsonReply(200, json, links.length ? { link: links.join(', ') } : {});
}

function replyTo({ url, headers }: Incoming, result: Result): Reply {
  if (result.location) return { status: result.status, headers: { location: result.location } };
  if (result.raw && headers.accept?.includes('.raw'))
    return { status: 200, headers: { 'content-type': 'application/vnd.github.raw; charset=utf-8' }, body: result.raw };
  return result.paged ? pageOf(result.json as unknown[], url, result.under) : jsonReply(result.status, result.json);
}

/** The tag covers one page's body alone: a full first page stays "not modified" when a second one begins. */
function conditional({ method, headers }: Incoming, reply: Reply): Reply {
  if (method !== 'GET' || reply.status !== 200) return reply;
  const hash = createHash('sha256').update(reply.body ?? '');
  const etag = `W/"${hash.digest('hex')}"`;
  if (headers['if-none-match'] === etag) return { status: 304, headers: { etag } };
  return { ...reply, headers: { ...reply.headers, etag } };
}

export function restExchange(site: Site, incoming: Incoming, report: (problem: string) => void): Exchange | undefined {
  const { method, url } = incoming;
  const route = api().route(method, url.pathname.replace(/^\/api\/v3/, ''));
  if (!route) return undefined;
  const { operation } = route;
  const body: unknown = incoming.body.length > 0 ? JSON.parse(incoming.body.toString()) : undefined;
  const params: Request['params'] = { ...Object.fromEntries(url.searchParams), ...route.params };

  function answer(actor: Request['actor']): Reply {
    const problems = api().requestProblems(operation, url.searchParams, body);
    problems.forEach(report);
    if (problems.length > 0) return errorReply(422, `Invalid request.\n\n${problems.join('\n')}`);
    if (params.repo && (params.owner !== OWNER || params.repo !== NAME)) return errorReply(404, 'Not Found');
    try {
      const handle = found(operations[operation.operationId]);
      const result = handle({ site, actor, params, body: (body ?? {}) as Request['body'] });
      if (incoming.headers.accept?.includes('.full')) result.json = site.uploads.rendered(result.json ?? {});
      return replyTo(incoming, result);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Reviews report their errors as plain sentences.
      const plain = operation.operationId === 'pulls/create-review';
      const errors = error.errors?.map((it) => (plain ? ((it as { message?: string }).message ?? it) : it));
      return errorReply(error.status, error.message, errors);
    }
  }

  return {
    operation: operation.operationId,
    body,
    perform(token) {
      const reply = answer({ login: token.login, token });
      if (typeof reply.body === 'string')
        api().replyProblems(operation, reply.status, JSON.parse(reply.body)).forEach(report);
      return conditional(incoming, reply);
    },
  };
}
