// The toolchain versions that a project's files ask for, read as GitHub's set-up actions read them.
import { posix } from 'node:path';
import * as z from 'zod';
import type { Toolchains } from '../../change/terms.js';
import { inFolder, readText, readToml, type ProjectFiles } from './files.js';
import { readManifest } from './node.js';

export type Tool = keyof Toolchains;

const SHARED = ['.tool-versions', 'mise.toml', '.mise.toml'];
/** For each tool, the files that pin a version, then those that only give a range. */
const FILES: Record<Tool, string[]> = {
  node: ['.nvmrc', '.node-version', ...SHARED, 'package.json'],
  python: ['.python-version', ...SHARED, 'pyproject.toml'],
  go: ['.go-version', ...SHARED, 'go.work', 'go.mod'],
  java: ['.java-version', '.sdkmanrc', ...SHARED],
  rust: ['rust-toolchain', 'rust-toolchain.toml', ...SHARED],
};
const ALSO_CALLED: Partial<Record<Tool, string>> = { node: 'nodejs', go: 'golang' };

/** The text at this path of a parsed file. Of a list, the first item counts. */
function textAt(value: unknown, [key, ...rest]: readonly string[]): string | undefined {
  const one: unknown = Array.isArray(value) ? value[0] : value;
  if (key === undefined) return typeof one === 'string' ? one : undefined;
  return textAt(z.record(z.string(), z.unknown()).catch({}).parse(one)[key], rest);
}

async function written(repo: ProjectFiles, path: string, tool: Tool): Promise<string | undefined> {
  const name = posix.basename(path);
  const text = await readText(repo, path);
  if (name === 'package.json') {
    const manifest = await readManifest(inFolder(repo, posix.dirname(path)));
    const isForNode = textAt(manifest, ['devEngines', 'runtime', 'name']) === 'node';
    return (
      textAt(manifest, ['volta', 'node']) ??
      (isForNode ? textAt(manifest, ['devEngines', 'runtime', 'version']) : undefined) ??
      textAt(manifest, ['engines', 'node'])
    );
  }
  if (/^go\.(mod|work)$/.test(name)) return (/^toolchain +go(\S+)/m.exec(text) ?? /^go +(\S+)/m.exec(text))?.[1];
  if (/^\.(tool-versions|sdkmanrc)$/.test(name))
    return new RegExp(`^ *(?:${tool}|${ALSO_CALLED[tool] ?? tool})[ \\t=]+(\\S+)`, 'm').exec(text)?.[1];
  if (!name.endsWith('.toml') && !text.includes('[toolchain]')) return /^[ \t]*([^\s#]+)/m.exec(text)?.[1];
  const toml = await readToml(repo, path);
  return [
    ['toolchain', 'channel'],
    ['tools', tool],
    ['tools', tool, 'version'],
    ['project', 'requires-python'],
    ['tool', 'poetry', 'dependencies', 'python'],
  ]
    .map((keys) => textAt(toml, keys))
    .find(Boolean);
}

/** Without a leading `v` or a vendor's name. Undefined for what is no version, so that it is safe to pass on. */
export function plainVersion(text: string | undefined, tool: Tool): string | undefined {
  const version =
    text
      ?.trim()
      .toLowerCase()
      .replace(/^(v|go|python)(?=\d)/, '') ?? '';
  const plain = tool === 'java' ? version.replace(/^[a-z][\w-]*-(?=\d)|(?<=\d)-(?!ea)[a-z]+$/g, '') : version;
  return /^[\w<>=~^*][\w .,<>=!~^*|/+-]{0,59}$/.test(plain) ? plain : undefined;
}

export const versionIn = async (repo: ProjectFiles, path: string, tool: Tool): Promise<string | undefined> =>
  plainVersion(await written(repo, posix.normalize(path.trim()), tool), tool);

/** From the first file of these folders that names a version of the tool. */
export async function versionInFolders(
  repo: ProjectFiles,
  folders: readonly string[],
  tool: Tool,
): Promise<string | undefined> {
  for (const path of FILES[tool].flatMap((name) => folders.map((folder) => posix.join(folder, name)))) {
    const version = await versionIn(repo, path, tool);
    // Go's own files name the oldest version that will do.
    if (version) return /go\.(mod|work)$/.test(path) ? `>=${version}` : version;
  }
  return undefined;
}
