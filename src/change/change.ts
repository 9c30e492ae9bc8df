import type { Grant } from './permissions.js';
import type { ToChecks } from './sides.js';
import type { Terms } from './terms.js';

/** Two commits and the rules for judging the difference between them, whoever made it. */
export interface Change {
  base: string;
  /** Where `base` itself holds work that nobody has reviewed: the commit below it that holds none. */
  reviewed?: string;
  head: string;
  /** Where `head` is a merge that we have made: the commit that people know. */
  mergedFrom?: string;
  /** The files that keep `head` from being merged. Nothing is run then. */
  conflicts?: readonly string[];
  terms: Terms;
  /** Where the change alters the project's own set-up or checks: the base's. A check has the name of its partner in `terms`. */
  baseTerms?: Terms;
  toChecks?: ToChecks;
  /** We did not make it, so no agent can be told to commit what a check has rewritten. */
  isTheirs?: true;
  /** The names of the checks that the change is meant to turn green. */
  mustFix: readonly string[];
  /** The paths or globs that it was expected to touch. */
  expectedFiles: readonly string[];
  grants: readonly Grant[];
}
