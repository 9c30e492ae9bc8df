import type { Terms } from '../change/terms.js';
import type { McpServer } from '../config/agents.js';
import { detectCommands, type Commands } from '../project/detect.js';
import type { Config } from '../config/schema.js';
import type { ProjectFiles } from '../project/stacks/files.js';
import type { Repository } from '../git/repository.js';
import { hashOf } from '../text/hash.js';

export async function filesAt(repository: Repository, commit: string): Promise<ProjectFiles> {
  const listed = await repository.about([commit], ['ls-tree', '-r', '-z', '--name-only', commit]);
  return { files: listed.split('\0').slice(0, -1), read: (path) => repository.file(commit, path) };
}

export const placeOfServer = ({ url, command = [] }: McpServer): { where: string; hash: string } => ({
  where: url ? new URL(url).host : command.join(' '),
  hash: hashOf(JSON.stringify(url ?? command)),
});

export const commandsAt = async (repository: Repository, config: Config, commit: string): Promise<Commands> =>
  detectCommands(await filesAt(repository, commit), config);

/** The config's rules, with the set-up and checks that the project at `commit` has where the config names none. */
export async function termsAt(repository: Repository, config: Config, commit: string): Promise<Terms> {
  const commands = await commandsAt(repository, config, commit);
  const { crossRuns, policy, limits, sandbox, testReports } = config;
  const mcp = Object.entries(config.mcp).map(([name, server]) => ({
    name,
    ...placeOfServer(server),
    roles: server.roles,
    tools: server.tools,
  }));
  const optional = { ...(testReports.length > 0 && { testReports }), ...(mcp.length > 0 && { mcp }) };
  return { ...commands, crossRuns, policy, limits, sandbox, ...optional };
}
