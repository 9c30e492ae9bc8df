import type { Usage } from '../task/usage.js';
import type { Cause } from './causes.js';
import type { Prices } from './prices.js';

/** The form of a model's requests and replies. It says nothing of who made the model, or of where it runs. */
export type Api = 'anthropic' | 'anthropic-on-vertex' | 'openai' | 'chat' | 'google' | 'google-on-vertex';

export interface Credential {
  /** 'subscription' and 'federated' are tokens of the vendor's own. 'bearer' is a cloud's token. */
  kind: 'key' | 'subscription' | 'federated' | 'bearer';
  /** Asked before each call, because a token may run out during a job. Empty for a server that needs no key. */
  secret(): Promise<string>;
}

/** How a model is reached. */
export interface Route {
  api: Api;
  /** The real base URL. The API's routes are added to it. */
  upstream: string;
  credential: Credential;
}

/** An MCP server that a job reaches through the gateway, which adds `header`. */
export interface RemoteServer {
  name: string;
  url: string;
  header?: { name: string; prefix: string; secret: string };
  /** All of its tools unless given. */
  tools?: readonly string[];
}

/** Lets one job reach one route's models through the gateway. The job never sees a secret. */
export interface ModelAccess extends Route {
  /** For chat completions: the model that every call goes to. A router's other models may search the web. */
  model?: string;
  servers?: readonly RemoteServer[];
  /** They come before those of the price table. */
  prices?: Prices;
  /** Called with the job's total so far, whenever it grows. */
  onUsage(total: Usage): void;
  /** Asked before each model call; false makes the gateway refuse it. */
  mayCall(): boolean;
  /** How long the gateway waits for a busy vendor. Four minutes unless given. */
  patienceMs?: number;
  /** Called before each such wait. */
  onWait?(cause: Cause, ms: number): void;
  /** Called when one of `servers` cannot be reached, or refuses its key. */
  onServerFault?(message: string): void;
}

/** What a job is given in place of the vendor's address and key. */
export interface ModelEndpoint {
  url: string;
  /** With a server's name after it, this is that MCP server's address. */
  mcp: string;
  token: string;
}

export type Env = Readonly<Record<string, string | undefined>>;

/** An error that a vendor gave. One inside a stream has no status. `until` is set once the gateway has stopped waiting. */
export interface VendorError {
  status?: number;
  body: string;
  cause?: Cause;
  until?: string;
}

/** What went through one job's gateway. */
export interface Traffic {
  /** Counted by the gateway from the vendor's replies; estimated for a reply that was cut before its count. */
  usage: Usage;
  /** The vendor's last reply if it was an error, or the gateway's own reason for ending a call. */
  modelError?: VendorError | 'budget' | 'silence';
  /** Each host is written as the entry of `sandbox.hosts` that would allow it. */
  refusedHosts: string[];
  /** The allowed hosts that could not be found or connected to, or that answered with a server error. */
  unreachedHosts?: string[];
  /** The runner's own ports that the job has connected to. */
  usedPorts?: number[];
  /** The server-side tools and remote addresses that model requests were refused for, by their names in the request. */
  refusedTools?: string[];
}
