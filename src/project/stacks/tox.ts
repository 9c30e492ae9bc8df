// What tox runs, from tox.ini, tox.toml or pyproject.toml.
import * as z from 'zod';
import { readText, readToml, type ProjectFiles } from './files.js';

const word = z.string().catch('x');
const Settings = z
  .object({
    env_list: z.array(z.string().catch('{}')).catch([]),
    env: z.record(z.string(), z.object({ commands: z.array(z.array(word).catch([])).catch([]) })).catch({}),
  })
  .catch({ env_list: [], env: {} });
const Project = z.object({ tool: z.object({ tox: z.unknown() }) });

async function inToml(repo: ProjectFiles): Promise<z.infer<typeof Settings>> {
  if (repo.files.includes('tox.toml')) return Settings.parse(await readToml(repo, 'tox.toml'));
  return Settings.parse(Project.safeParse(await readToml(repo, 'pyproject.toml')).data?.tool.tox);
}

/** The lines of a key of tox.ini. */
async function inIni(repo: ProjectFiles, section: string, key: string): Promise<string[]> {
  const sections = (await readText(repo, 'tox.ini')).split(/^(?=\[)/m);
  const own = sections.find((text) => text.startsWith(`[${section}]`)) ?? '';
  const [, value = ''] = new RegExp(`^${key} *=(.*(?:\\n[ \\t]+.*)*)`, 'm').exec(own) ?? [];
  return value.split('\n').flatMap((line) => line.replace(/(^|\s)#.*/, '').trim() || []);
}

/** The environments that a bare `tox` runs. */
export async function toxEnvironments(repo: ProjectFiles): Promise<string[]> {
  const names = (await inIni(repo, 'tox', 'env_?list')).flatMap((line) => line.split(/[\s,]+/));
  return [...names.filter(Boolean), ...(await inToml(repo)).env_list];
}

/** The commands of those environments that have their own. */
export async function toxCommands(repo: ProjectFiles, names: readonly string[]): Promise<string[]> {
  const { env } = await inToml(repo);
  const lines = await Promise.all(
    names.map(async (name) => [
      ...(await inIni(repo, `testenv:${name}`, 'commands')),
      ...(env[name]?.commands ?? []).map((words) => words.join(' ')),
    ]),
  );
  return lines.flat().map((line) => line.replace(/\{[^}]*\}/g, 'x'));
}
