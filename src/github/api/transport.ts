const CALL_MS = 60_000;
const LONGEST_WAIT_SECONDS = 900;

export const isWorthWaiting = (seconds: number, retries: number): boolean =>
  retries < 3 && seconds <= LONGEST_WAIT_SECONDS;

/** With a deadline. Octokit takes JSON that breaks off for an empty success, so here it fails, and is retried. */
export const wholeReplies =
  (send: typeof fetch) =>
  async (url: string, init: RequestInit): Promise<Response> => {
    const reply = await send(url, { ...init, signal: AbortSignal.timeout(CALL_MS) });
    if (reply.headers.get('content-type')?.includes('json')) await reply.clone().arrayBuffer();
    return reply;
  };
