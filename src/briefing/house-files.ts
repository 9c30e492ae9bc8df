// Finds a repository's instructions for agents, in the files of any vendor.
import { posix } from 'node:path';
import type { Repository } from '../git/repository.js';

export interface HouseFile {
  path: string;
  content: Buffer;
  executable: boolean;
}

export interface HouseFiles {
  /** `scope` is the folder that a file is for: empty for the whole repository, or else with a slash at its end. */
  instructions: (HouseFile & { scope: string })[];
  /** Each skill's SKILL.md, and the other files in its folder. */
  skills: HouseFile[];
  contributing: HouseFile[];
}

const LINK = '120000';
const MOST_FILES = 2_000;
const MOST_LINKED = 20_000;
const LARGEST_FILE = 1_000_000;
const MOST_BYTES = 30_000_000;
/** As far as Claude Code follows imports. */
const MOST_HOPS = 5;

const NOT_OURS = /(^|\/)(node_modules|vendor|third[_-]party|\.ai-al-gaib|\.\.|\.git)\//;
const AGENT_FOLDER = String.raw`(^|/)\.(agents|claude|codex|gemini|github|opencode)`;
const IN_AGENT_FOLDER = new RegExp(`${AGENT_FOLDER}(/|$)`);
const IN_SKILLS = new RegExp(`${AGENT_FOLDER}/skills/`);
// Below the top, a lower-case `agents.md` is usually a page of the docs.
const INSTRUCTIONS = [
  /^()(agents|claude|gemini)\.md$/i,
  /^(|.*?\/)(\.claude\/|\.gemini\/)?(AGENTS(\.override)?|CLAUDE(\.local)?|GEMINI)\.md$/,
  /^(|.*\/)\.claude\/rules\/.*\.md$/,
  /^()\.github\/(copilot-instructions|instructions\/.*\.instructions)\.md$/i,
];
const CONTRIBUTING = /^(\.github\/|docs\/)?contributing(\.(md|markdown|rst|txt|adoc))?$/i;

const scopeOf = (path: string): string | undefined =>
  INSTRUCTIONS.reduce<string | undefined>((scope, name) => scope ?? name.exec(path)?.[1], undefined);

/** `@path` outside code, which Claude Code and Gemini CLI replace by that file. */
const importsIn = ({ path, content }: HouseFile): string[] =>
  Array.from(
    String(content)
      .replace(/^```[^]*?^```|`[^`\n]*`/gm, '')
      .matchAll(/(?<!\S)@([\w./-]*\w)/g),
    ([, target = '']) => posix.join(posix.dirname(path), target),
  );

/** Where a path leads in the commit. It is empty for a loop, and for a link to an absolute path. */
function realPath(path: string, links: ReadonlyMap<string, string>, hops = 0): string {
  const parts = path.split('/');
  for (let end = 1; end <= parts.length; end++) {
    const target = links.get(parts.slice(0, end).join('/'));
    if (target === undefined) continue;
    if (hops >= MOST_HOPS || posix.isAbsolute(target)) return '';
    return realPath(posix.join(...parts.slice(0, end - 1), target, ...parts.slice(end), '.'), links, hops + 1);
  }
  return path;
}

/** Adds the paths that files have through a linked folder, where that is an agent's folder or lies in one. */
function withLinkedFolders(own: readonly string[], links: ReadonlyMap<string, string>): string[] {
  const paths = [...own];
  const known = new Set(own);
  for (const path of paths) {
    if (paths.length > own.length + MOST_LINKED) break;
    const real = IN_AGENT_FOLDER.test(path) && realPath(path, links);
    if (!real || known.has(real)) continue;
    for (const file of own) if (file.startsWith(`${real}/`)) paths.push(path + file.slice(real.length));
  }
  return paths;
}

export async function houseFilesAt(repository: Repository, commit: string): Promise<HouseFiles> {
  const listed = await repository.about([commit], ['ls-tree', '-r', '-z', commit]);
  const modes = new Map(listed.split('\0').map((line) => [line.slice(line.indexOf('\t') + 1), line.slice(0, 6)]));
  const isOurs = (path: string): boolean => modes.has(path) && !NOT_OURS.test(path) && !path.includes('\n');
  const ours = [...modes.keys()].filter(isOurs);
  const linked = ours.filter((path) => modes.get(path) === LINK);
  const targets = await repository.blobs(linked.map((path) => `${commit}:${path}`));
  const links = new Map(linked.map((path, at) => [path, String(targets[at] ?? '/')]));
  const paths = withLinkedFolders(ours, links);
  let room = MOST_BYTES;

  const read = async (wanted: readonly string[]): Promise<HouseFile[]> => {
    const known = wanted
      .map((path) => ({ path, real: realPath(path, links) }))
      .filter(({ path, real }) => isOurs(real) && !NOT_OURS.test(path))
      .slice(0, MOST_FILES);
    const sizes = await repository.sizes(known.map(({ real }) => `${commit}:${real}`));
    const fitting = known.filter((_, at) => (sizes[at] ?? Infinity) <= LARGEST_FILE && (room -= sizes[at] ?? 0) >= 0);
    const blobs = await repository.blobs(fitting.map(({ real }) => `${commit}:${real}`));
    return fitting.map(({ path, real }, at) => ({
      path,
      content: blobs[at] ?? Buffer.alloc(0),
      executable: modes.get(real) === '100755',
    }));
  };

  const own = await read(paths.filter((path) => scopeOf(path) !== undefined && !IN_SKILLS.test(path)));
  const instructions = own.map((file) => ({ ...file, scope: scopeOf(file.path) ?? '' }));
  for (let hops = 0, newest = [...instructions]; hops < MOST_HOPS && newest.length > 0; hops++) {
    const scopes = new Map(
      newest.toReversed().flatMap((file) => importsIn(file).map((path) => [path, file.scope] as const)),
    );
    const imported = await read([...scopes.keys()].filter((path) => !instructions.some((file) => file.path === path)));
    newest = imported.map((file) => ({ ...file, scope: scopes.get(file.path) ?? '' }));
    instructions.push(...newest);
  }
  return {
    instructions,
    contributing: await read(paths.filter((path) => CONTRIBUTING.test(path))),
    skills: await read(paths.filter((path) => IN_SKILLS.test(path))),
  };
}
