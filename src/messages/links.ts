import type { CommandName } from '../commands/table.js';
import type { Worked } from '../state/state.js';
import type { Task } from '../state/task.js';

/** How a message points to a command, a commit or a file: by a link on GitHub, in plain words on the terminal. Each result is Markdown. */
export interface Links {
  /** What to type. */
  command(name: CommandName, rest?: string): string;
  recordFile(path: string, label?: string): string;
  commit(sha: string): string;
  branch(name: string): string;
  file(commit: string, path: string, line?: number, last?: number): string;
  /** Present on GitHub only. */
  github?: {
    issue: number;
    compare(base: string, branch: string): string;
    /** The workflow's own token, whose pull requests wait for a click before CI starts. */
    defaultToken: boolean;
  };
}

export const linesIn = (path: string, line?: number, last?: number): string =>
  line ? `${path}:${line}${last ? `-${last}` : ''}` : path;

export interface View<S extends Worked = Task> {
  state: S;
  links: Links;
  /** How many of the state's runs the links can reach. */
  savedRuns?: number;
}
