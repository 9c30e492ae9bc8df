import type { Terms } from '../change/terms.js';
import { detectCommands } from '../config/detect.js';
import type { Config } from '../config/schema.js';
import type { Repository } from '../git/repository.js';

/** The config's rules, with the set-up and checks that the project at `commit` has where the config names none. */
export async function termsAt(repository: Repository, config: Config, commit: string): Promise<Terms> {
  const files = await repository.list(['ls-tree', '-r', '-z', '--name-only', commit]);
  const commands = await detectCommands({ files, read: (path) => repository.file(commit, path) }, config);
  const { crossRuns, policy, limits, sandbox, testReports } = config;
  return { ...commands, crossRuns, policy, limits, sandbox, ...(testReports.length > 0 && { testReports }) };
}
