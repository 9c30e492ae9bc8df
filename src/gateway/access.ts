import type { Usage } from '../task/usage.js';

export type Vendor = 'anthropic' | 'openai' | 'google';

/** Lets one job reach one vendor's model routes through the gateway. The job never sees `secret`. */
export interface ModelAccess {
  vendor: Vendor;
  /** The real base URL, in the form that the vendor's own CLI takes it. */
  upstream: string;
  credential: { kind: 'key' | 'oauth'; secret: string };
  /** Called with the job's total so far, whenever it grows. */
  onUsage(total: Usage): void;
  /** Asked before each model call; false makes the gateway refuse it. */
  mayCall(): boolean;
  /** How long the vendor may send nothing before the gateway ends the call. Four minutes unless given. */
  silenceMs?: number;
}

/** What a job is given in place of the vendor's address and key. */
export interface ModelEndpoint {
  url: string;
  token: string;
}

export type Env = Readonly<Record<string, string | undefined>>;

/** What went through one job's gateway. */
export interface Traffic {
  /** Counted by the gateway from the vendor's replies; estimated for a reply that was cut before its count. */
  usage: Usage;
  /** The vendor's last reply if it was an error, or the gateway's own reason for ending a call. */
  modelError?: { status: number; body: string } | 'budget' | 'silence';
  /** Each host is written as the entry of `sandbox.hosts` that would allow it. */
  refusedHosts: string[];
}
