import * as z from 'zod';
import type { Command } from './command.js';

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
  /** The id of the review that it came from. */
  review?: number;
  authorised: boolean;
  edited: boolean;
  /** An `/approve` that also asks for a change. */
  mixed: boolean;
}

/** What people have said and done, as far as deciding needs it. */
export interface Inbox {
  /** Oldest first. */
  orders: Order[];
  closed: boolean;
  /** When it was read, by this machine's clock. */
  now?: string;
  /** A person has cancelled the workflow run that was interrupted. */
  runCancelled?: boolean;
  /** Our latest comment that says that the record could not be written. */
  unsaved?: { id: string; moment: Moment };
  pull?: 'open' | 'merged' | 'closed';
  /** The pull request that `pull` is about, whether or not the record knows it. */
  found?: Pull;
  pullHead?: string;
  /** Counted once the pull request has ended. */
  thumbs?: { up: number; down: number };
}

export const compareMoments = (a: Moment, b: Moment): number => Date.parse(a.at) - Date.parse(b.at) || a.id - b.id;
