import type { IncomingHttpHeaders } from 'node:http';
import type { Token } from './state.js';

export interface Incoming {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body?: string | Buffer;
}

/** A request that has been understood, and has had no effect yet. */
export interface Exchange {
  /** A REST operation id such as `issues/create-comment`, or `graphql`, `git/refs`, `git/fetch`, `git/push`. */
  operation: string;
  body?: unknown;
  /** The refs that a push updates. */
  refs?: string[];
  perform(token: Token): Reply | Promise<Reply>;
}

export function jsonReply(status: number, json: unknown, headers: Record<string, string> = {}): Reply {
  const type = { 'content-type': 'application/json; charset=utf-8' };
  return { status, headers: { ...type, ...headers }, body: JSON.stringify(json) };
}

export function errorReply(status: number, message: string, errors?: unknown[]): Reply {
  const documentation = 'https://docs.github.com/rest';
  return jsonReply(status, { message, errors, documentation_url: documentation, status: String(status) });
}
