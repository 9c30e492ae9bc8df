export interface Credentials {
  token(): Promise<string>;
  /** The server has refused this token. Resolves to whether there is now another to try. */
  renew(refused: string): Promise<boolean>;
}

/** No token can be had. Like a token that is refused for good, this ends all spending. The message holds the fix. */
export class NoToken extends Error {
  readonly status = 401;
}

export const fixedToken = (token: () => string): Credentials => ({
  token: () => Promise.resolve(token()),
  renew: () => Promise.resolve(false),
});

/** Makes the call, and once more with a new token if the first was refused. */
export async function withToken<T>(
  credentials: Credentials,
  call: (token: string) => Promise<T>,
  isRefusal: (error: unknown) => boolean,
): Promise<T> {
  const token = await credentials.token();
  try {
    return await call(token);
  } catch (error) {
    if (!isRefusal(error) || !(await credentials.renew(token))) throw error;
    return call(await credentials.token());
  }
}
