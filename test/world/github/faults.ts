import { errorReply, type Reply } from './exchange.js';

export interface Call {
  /** A REST operation id such as `issues/create-comment`, or `graphql`, `git/refs`, `git/fetch`, `git/push`. */
  operation: string;
  method: string;
  /** With its query. */
  path: string;
  body?: unknown;
  /** The refs that a push updates; empty for any other call. */
  refs: string[];
  login?: string;
  /** Absent until the call is answered, and for good when the reply is dropped. */
  status?: number;
}

export interface Fault {
  /** An operation's name, a pattern for "METHOD /path", or a test. */
  match: string | RegExp | ((call: Call) => boolean);
  /** How many matching calls pass untouched first. */
  skip?: number;
  /** Once, unless given. `Infinity` is for good. */
  times?: number;
  delayMs?: number;
  before?: (call: Call) => unknown;
  /** Answers with this error, and the call has no effect. */
  status?: number | 'rate-limit';
  /** Runs once the call has had its effect, before the client hears of it. */
  after?: (call: Call) => unknown;
  /** The call has its effect, then the connection breaks. */
  drop?: boolean;
}

function matches({ match }: Fault, call: Call): boolean {
  if (typeof match === 'string') return match === call.operation;
  return match instanceof RegExp ? match.test(`${call.method} ${call.path}`) : match(call);
}

/** The first fault that is due for this call, counted as used. */
export function takeFault(faults: Set<Fault>, call: Call): Fault | undefined {
  for (const fault of faults) {
    if (!matches(fault, call)) continue;
    if (fault.skip) {
      fault.skip -= 1;
      continue;
    }
    fault.times = (fault.times ?? 1) - 1;
    if (fault.times <= 0) faults.delete(fault);
    return fault;
  }
  return undefined;
}

export function failure(call: Call, status: number | 'rate-limit'): Reply {
  if (status === 'rate-limit' && call.operation.startsWith('git/')) return errorReply(429, 'Too Many Requests');
  if (status === 'rate-limit') {
    const reply = errorReply(403, 'You have exceeded a secondary rate limit. Please wait before you try again.');
    return { ...reply, headers: { ...reply.headers, 'retry-after': '1' } };
  }
  if (status === 401 && call.operation.startsWith('git/')) {
    const headers = { 'www-authenticate': 'Basic realm="GitHub"', 'content-type': 'text/plain' };
    return { status, headers, body: 'Invalid username or token.\n' };
  }
  const messages: Record<number, string> = {
    401: 'Bad credentials',
    403: 'Resource not accessible by integration',
    404: 'Not Found',
  };
  return errorReply(status, messages[status] ?? 'Server Error');
}
