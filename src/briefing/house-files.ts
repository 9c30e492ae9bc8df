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
const LARGEST_FILE = 1_000_000;
const MOST_BYTES = 30_000_000;
/** As far as Claude Code follows imports. */
const MOST_HOPS = 5;

const NOT_OURS = /(^|\/)(node_modules|vendor|third[_-]party|\.ai-al-gaib|\.\.|\.git)\//;
const IN_SKILLS = /(^|\/)\.(agents|claude|codex|gemini|github|opencode)\/skills(\/|$)/;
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

export async function houseFilesAt(repository: Repository, commit: string): Promise<HouseFiles> {
  const listed = await repository.about([commit], ['ls-tree', '-r', '-z', commit]);
  const modes = new Map(listed.split('\0').map((line) => [line.slice(line.indexOf('\t') + 1), line.slice(0, 6)]));
  const paths = [...modes.keys()].filter((path) => !NOT_OURS.test(path));
  let room = MOST_BYTES;

  /** Links are followed within the commit, to a file or to all the files of a folder. */
  const read = async (wanted: readonly string[], hops = 0): Promise<HouseFile[]> => {
    const known = wanted
      .filter((path) => modes.has(path) && !NOT_OURS.test(path) && !path.includes('\n'))
      .slice(0, MOST_FILES);
    if (known.length === 0 || hops > MOST_HOPS) return [];
    const sizes = await repository.sizes(known.map((path) => `${commit}:${path}`));
    const fitting = known.filter((_, at) => (sizes[at] ?? Infinity) <= LARGEST_FILE && (room -= sizes[at] ?? 0) >= 0);
    const blobs = await repository.blobs(fitting.map((path) => `${commit}:${path}`));
    const files: HouseFile[] = [];
    for (const [at, path] of fitting.entries()) {
      const content = blobs[at] ?? Buffer.alloc(0);
      if (modes.get(path) !== LINK) files.push({ path, content, executable: modes.get(path) === '100755' });
      else {
        const target = posix.join(posix.dirname(path), String(content)).replace(/\/$/, '');
        const found = await read([target, ...paths.filter((other) => other.startsWith(`${target}/`))], hops + 1);
        files.push(...found.map((file) => ({ ...file, path: path + file.path.slice(target.length) })));
      }
    }
    return files;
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
