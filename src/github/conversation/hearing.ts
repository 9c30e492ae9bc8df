// Which commands are ours in this repository, and since when.
import { mentionIn } from '../../commands/mention.js';
import { parseCommand } from '../../commands/parse.js';
import { SHARED_NAMES, shortForms, type CommandName } from '../../commands/table.js';
import { WORKFLOW_PATH } from '../../config/parse.js';
import type { Config } from '../../config/schema.js';
import type { Command } from '../../task/command.js';
import type { GitHub } from '../api/api.js';
import { markerOf } from '../api/comments.js';

/** `read` gives a file of the default branch. */
export async function shortFormsIn(
  github: GitHub,
  { bareCommands }: Config,
  read = (path: string): Promise<string | undefined> => github.file(path),
): Promise<CommandName[]> {
  const { workflow } = github.site;
  return shortForms(bareCommands, (await read(WORKFLOW_PATH)) ?? (workflow && (await read(workflow))));
}

/** Where the workflow has not been read, only these are sure to work. */
export const firstShortForms = ({ bareCommands }: Config): CommandName[] => shortForms(bareCommands, '');

export function commandIn(body: string, short: readonly CommandName[]): Command | undefined {
  const parsed = parseCommand(body);
  return parsed && (!parsed.bare || short.some((name) => name === parsed.word)) ? parsed.command : undefined;
}

/** What a comment asks of our App by mentioning it. With a personal token, our own comments are a writer's. */
export const mentionOfUs = ({ site }: GitHub, body: string): Command | undefined =>
  markerOf(body) ? undefined : mentionIn(body, site.app);

export function usesSharedName(body: string): boolean {
  const parsed = parseCommand(body);
  return parsed !== undefined && parsed.bare && SHARED_NAMES.includes(parsed.word);
}
