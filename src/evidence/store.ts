/** Keeps the results of a tree's checks from one run to the next. It must give back only what a trusted run has written. */
export interface Store {
  /** All the texts that were written for this commit's tree. A store that cannot be read gives none. */
  read(of: { commit: string; tree: string }): Promise<string[]>;
  /** A store that cannot be written loses the text, and fails nothing. */
  write(of: { commit: string; tree: string }, text: string): Promise<void>;
}

/** After this, what is stored is measured or downloaded again. */
export const STORED_FOR_MS = 7 * 24 * 3_600_000;
