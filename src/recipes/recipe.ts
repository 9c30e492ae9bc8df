// A recipe finds facts with no model. What it finds is reported, planned and closed in the same way as for any chore.
import type * as z from 'zod';
import type { Change } from '../change/change.js';
import type { GoalResult } from '../change/results.js';
import type { Terms } from '../change/terms.js';
import type { Server } from '../conversation/server.js';
import type { CheckRunner } from '../evidence/check-runner.js';
import type { Remote } from '../git/remote.js';
import type { Links } from '../messages/links.js';
import type { State } from '../state/state.js';
import type { Found } from '../task/chore.js';

/** A branch on which a bot proposes other versions of dependencies. */
export interface Update {
  title: string;
  head: string;
  /** These two are absent on the terminal. */
  pull?: number;
  notes?: string;
}

/** What lies outside the code: on GitHub, or in a person's own repository. */
export interface Outside {
  /** Of the branch that is looked after. */
  tip(): Promise<string>;
  ci?: Pick<Server, 'failedCi' | 'failedJobs' | 'runAgain'> & {
    /** The names of the workflows that have passed, once all have. */
    passed(commit: string): Promise<string[]>;
    /** The names of the workflows that failed when they last ran on the branch. */
    red(): Promise<string[]>;
  };
  updates(): Promise<Update[]>;
  records(): Promise<State[]>;
}

export interface Scene<Data> {
  outside: Outside;
  runner: CheckRunner;
  remote: Pick<Remote, 'ensure' | 'connect' | 'deepen'>;
  links: Links;
  commit: string;
  terms: Terms;
  /** What was found earlier and is not known to be gone, also where a person has closed its issue. */
  known: { id: string; data: Data; isOpen: boolean }[];
  /** When it last looked, if ever. */
  lastLook?: string;
  /** Whether this was ever found. */
  isOld: (id: string) => boolean;
  /** Whether a search must end. A job that is killed at its time limit reports nothing, and begins again with each sweep. */
  isLate: () => boolean;
}

/** `gone` holds ids of `known`. `note` says why nothing is reported, and is only logged. */
export interface Sighted<Data> {
  found?: (Found & { data: Data })[];
  gone?: string[];
  note?: string;
  /** There is more to look at, so it is due again at once. */
  isUnfinished?: boolean;
}

export interface Recipe<Data = unknown> {
  Data: z.ZodType<Data>;
  /** A cheap look, which runs no code. The chore is due only when this gives a text other than the last time's. */
  sign?(outside: Outside, found: readonly { id: string; isGone?: boolean }[]): Promise<string | undefined>;
  look(scene: Scene<Data>): Promise<Sighted<Data>>;
  /** How far a change answers the finding. */
  measure?(runner: CheckRunner, change: Change, data: Data): Promise<GoalResult>;
}

export const idsOf = (known: readonly { id: string }[]): string[] => known.map(({ id }) => id);
