import * as z from 'zod';
import type { Command } from './command.js';
import type { Trouble } from './trouble.js';

export const Pull = z.object({ number: z.number(), url: z.string() });
export type Pull = z.infer<typeof Pull>;

/** A comment's place on GitHub's clock. The id orders comments of the same second. */
export const Moment = z.object({ at: z.string(), id: z.number() });
export type Moment = z.infer<typeof Moment>;

/** A command as someone gave it: a comment, a review, or the label. */
export interface Order {
  id: string;
  actor: string;
  moment: Moment;
  command: Command;
  /** The id of the review, if this is what its state means and nobody typed it. */
  review?: number;
  /** The pull request on which it was given. */
  pull?: number;
  /** The review or the thread in which it was typed, and the commit that its author was looking at. */
  within?: { review?: number; thread?: number; commit?: string };
  authorised: boolean;
  edited: boolean;
  /** An `/approve` that also asks for a change. */
  mixed: boolean;
  /** Nobody typed it: it is what an edit of the plan's comment means, and its actor is the editor. */
  editsPlan?: boolean;
}

export const isValid = (order: Order): boolean => order.authorised && !order.edited;

/**
 * Some text looks like a command without having been meant for us, such as a `/fix` from when another bot owned that name.
 * It counts only from `since`, when we first heard a command while those in `short` had their short form.
 */
export const Hearing = z.object({ since: z.string(), short: z.array(z.string()) });
export type Hearing = z.infer<typeof Hearing>;

/** The earliest at which all of today's short forms were ours. */
export const hearingOf = (short: readonly string[], known: readonly (Hearing | undefined)[]): Hearing | undefined =>
  known
    .flatMap((each) => (each?.short.join() === short.join() ? each : []))
    .sort((a, b) => Date.parse(a.since) - Date.parse(b.since))[0];

/** What people have said and done, as far as deciding needs it. */
export interface Inbox {
  /** Oldest first. */
  orders: Order[];
  closed: boolean;
  /** What is closed is someone else's pull request, which was merged. */
  merged?: boolean;
  hearing?: Hearing;
  /** When it was read, by this machine's clock. */
  now?: string;
  /** A person has cancelled the workflow run that was interrupted. */
  runCancelled?: boolean;
  /** Our latest comment that says that the record could not be written. */
  unsaved?: { id: string; moment: Moment };
  pull?: 'open' | 'merged' | 'closed';
  /** The pull request that `pull` is about, whether or not the record knows it. */
  found?: Pull;
  /** The head of the fork's pull request that is being fixed. */
  forkHead?: string;
  /** The head of a stopped task's branch, while it has no pull request. */
  branchHead?: string;
  pullHead?: string;
  /** By number: the branches that the task's open pull requests are aimed at. */
  bases?: ReadonlyMap<number, string>;
  /** What is wrong with our pull request, and whether the config lets us repair that. */
  troubles?: Trouble[];
  shepherds?: boolean;
  /** Counted once the pull request has ended. */
  thumbs?: { up: number; down: number };
}

export const compareMoments = (a: Moment, b: Moment): number => Date.parse(a.at) - Date.parse(b.at) || a.id - b.id;
