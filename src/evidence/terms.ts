import type { Terms } from '../change/terms.js';
import { detectCommands } from '../config/detect.js';
import type { Config } from '../config/schema.js';
import type { ProjectFiles } from '../config/stacks/files.js';
import type { Repository } from '../git/repository.js';

export async function filesAt(repository: Repository, commit: string): Promise<ProjectFiles> {
  const listed = await repository.about([commit], ['ls-tree', '-r', '-z', '--name-only', commit]);
  return { files: listed.split('\0').slice(0, -1), read: (path) => repository.file(commit, path) };
}

/** The config's rules, with the set-up and checks that the project at `commit` has where the config names none. */
export async function termsAt(repository: Repository, config: Config, commit: string): Promise<Terms> {
  const commands = await detectCommands(await filesAt(repository, commit), config);
  const { crossRuns, policy, limits, sandbox, testReports } = config;
  const mcp = Object.entries(config.mcp).map(([name, { url, command = [], roles, tools }]) => ({
    name,
    where: url ? new URL(url).host : command.join(' '),
    roles,
    tools,
  }));
  const optional = { ...(testReports.length > 0 && { testReports }), ...(mcp.length > 0 && { mcp }) };
  return { ...commands, crossRuns, policy, limits, sandbox, ...optional };
}
