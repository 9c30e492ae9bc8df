import type { Usage } from '../task/usage.js';
import type { Cause } from './causes.js';
import type { Prices } from './prices.js';

export type Vendor = 'anthropic' | 'openai' | 'google';

/** Lets one job reach one vendor's model routes through the gateway. The job never sees `secret`. */
export interface ModelAccess {
  vendor: Vendor;
  /** The real base URL, in the form that the vendor's own CLI takes it. */
  upstream: string;
  credential: { kind: 'key' | 'oauth'; secret: string };
  /** They come before those of the price table. */
  prices?: Prices;
  /** Called with the job's total so far, whenever it grows. */
  onUsage(total: Usage): void;
  /** Asked before each model call; false makes the gateway refuse it. */
  mayCall(): boolean;
  /** How long the vendor may send nothing before the gateway ends the call. Four minutes unless given. */
  silenceMs?: number;
  /** How long the gateway waits for a busy vendor. Four minutes unless given. */
  patienceMs?: number;
  /** Called before each such wait. */
  onWait?(cause: Cause, ms: number): void;
}

/** What a job is given in place of the vendor's address and key. */
export interface ModelEndpoint {
  url: string;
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
  /** The server-side tools and remote addresses that model requests were refused for, by their names in the request. */
  refusedTools?: string[];
}
