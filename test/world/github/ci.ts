// The runs of the repository's own CI.

export interface CiJob {
  id: number;
  name: string;
  conclusion: string | null;
  /** Without timestamps. Null has expired. */
  log: string | null;
  /** How long it ran. With 0 it was still waiting. */
  minutes?: number;
}

export interface CiRun {
  id: number;
  sha: string;
  workflow: string;
  event: string;
  /** Null while it runs. */
  conclusion: string | null;
  jobs: CiJob[];
  attempt?: number;
  branch?: string;
  fork?: boolean;
  artifacts?: { id: number; name: string; zip: Uint8Array; digest: string; expired?: boolean }[];
}
