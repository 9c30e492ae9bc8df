// A label nearly always starts a new task, so its issue is read while the job is still looking for the record.
import type { GitHub } from '../api/api.js';
import type { Comment, Issue, IssueEvent, User } from '../api/shapes.js';
import { askLastEdit, type LastEdit } from './source.js';

/** It serves only the first reading of a task that is new. */
export interface Labelled {
  issue: Issue;
  comments: Comment[];
  events: IssueEvent[];
  lastEdit: LastEdit;
}

/** Undefined after any failure, which the usual reading then meets and deals with. */
export async function readLabelled(
  github: GitHub,
  { number, user }: { number: number; user: User },
  warn: (line: string) => void,
): Promise<Labelled | undefined> {
  try {
    const [issue, comments, events] = await Promise.all([
      github.issue(number),
      github.comments(number),
      github.events(number),
      // The client keeps this answer for the run.
      github.isWriter(user),
    ]);
    // After the issue, so that the answer covers the text that was read.
    return { issue, comments, events, lastEdit: askLastEdit(github, number, issue, warn) };
  } catch {
    return undefined;
  }
}
