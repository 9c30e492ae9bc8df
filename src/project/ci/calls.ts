import { posix } from 'node:path';
import picomatch from 'picomatch';
import { oncePerKey } from '../../async/once.js';
import { inFolder, readText, type ProjectFiles } from '../stacks/files.js';
import { readTargets } from '../stacks/make.js';
import { readManifest } from '../stacks/node.js';
import { toxCommands, toxEnvironments } from '../stacks/tox.js';
import { callsIn, callsWithFolders } from './script.js';

/** Programs that start another, with their own options. */
const LAUNCHER =
  /^((env|time|command(?! -v)|xargs|cross-env|xvfb-run|timeout \S+|npx|bunx|pnpx|uvx|corepack(?= (npm|pnpm|yarn) )|pipx run|(npm|pnpm( -r| --recursive)?|yarn|bundle) (exec|dlx)|hatch run \w+:python -m|(uv|poetry|pdm|pipenv|hatch) run|python[\d.]*( -[A-Za-z]*(?<!m)( dev| error)?)* -[A-Za-z]*m|coverage run( \S+)*? -m)( (--(with|group|only-group|extra|python|package|from|project|directory)|-p) \S+| --?[\w=.,-]*(?= )| \w+=\S*)* )+/;
const MANAGER =
  /^(npm|pnpm|yarn|bun)(( (--(prefix|filter|dir|cwd|workspace)|-[CFw](?! run)) \S+| -\S+| workspace \S+| workspaces( foreach)?(?= (?!focus|list|info)))*) (run(?:-script)? (?:(?:--filter|-F|-w) \S+ |-\S+ )*)?([^\s-]\S*)/;
const MOST_DEPTH = 4;

/** The call as one line, from the program that does the work: `uv run pytest -x` is `pytest -x`. */
export const lineOf = (words: readonly string[]): string =>
  words
    .map((word) => word.replace(/\s/g, '_'))
    .join(' ')
    .replace(/^\S*(node_modules\/\.bin|venv\/bin)\//, '')
    .replace(LAUNCHER, '');

/** The package script that a line names, and whether it is one of this folder's own package.json. */
export function scriptOf(line: string): { name: string; own: boolean } | undefined {
  const [, manager, options = '', , , , , run, name] = MANAGER.exec(line.replace(/^node --run /, 'npm run ')) ?? [];
  if (!name || (!run && manager === 'npm' && !/^(t|test|start)$/.test(name))) return undefined;
  if (!run && manager === 'bun' && /^(test|build)$/.test(name)) return undefined;
  const own = !/ (-[CFrw]|--(prefix|filter|dir|cwd|recursive|workspaces?|ws)|workspaces?)\b/.test(
    options + line.replace(/ -- .*/, ''),
  );
  return { name: name === 't' ? 'test' : name, own };
}

export const targetsOf = (line: string): string[] | undefined =>
  /^make( |$)/.test(line)
    ? line
        .replace(/ -[Cfj] \S+/g, '')
        .split(' ')
        .slice(1)
        .filter((word) => /^\w[^=]*$/.test(word))
    : undefined;

/** A word for the line, such as the name of its script. */
export const labelOf = (line: string): string =>
  scriptOf(line)?.name ??
  targetsOf(line)?.[0] ??
  /^(?:(?:go|cargo|node|bash|sh|python3?) (?!-))?(?:\S*\/)?(\S+?)(?:\.\w{1,3})?(?: |$)/.exec(line)?.[1] ??
  '';

/** Looks up what package scripts, Make targets and shell scripts run. */
export class Recipes {
  private readonly scriptsIn = oncePerKey(
    async (folder: string) => (await readManifest(inFolder(this.repo, folder)))?.scripts ?? {},
  );
  private readonly targetsIn = oncePerKey((folder: string) => readTargets(inFolder(this.repo, folder)));

  constructor(private readonly repo: ProjectFiles) {}

  async script(folder: string, name: string): Promise<string | undefined> {
    const body = (await this.scriptsIn(folder))[name];
    return typeof body === 'string' ? body : undefined;
  }

  /** Such a script is run by the shell that calls it, which in CI is bash. */
  async lacksInterpreter(program: string, folder: string): Promise<boolean> {
    const text = /^[\w./-]+\/[\w.-]+\.sh$/.test(program) ? await readText(this.repo, posix.join(folder, program)) : '';
    return text !== '' && !text.startsWith('#!');
  }

  toxEnvironments(folder: string): Promise<string[]> {
    return toxEnvironments(inFolder(this.repo, folder));
  }

  /** Whether the lines build documentation that reads other sites' indexes, and fail on a warning. */
  async asksOtherSites(lines: readonly string[]): Promise<boolean> {
    if (!lines.some((line) => /^sphinx(-build)? (.* )?(-\w*W|--fail-on-warning|-b linkcheck)/.test(line))) return false;
    const settings = this.repo.files.filter((path) => /^docs?\/(source\/)?conf\.py$/.test(path));
    const texts = await Promise.all(settings.map((path) => readText(this.repo, path)));
    return lines.some((line) => line.includes('linkcheck')) || texts.some((text) => /^intersphinx_mapping/m.test(text));
  }

  /** Each call of the commands, and the lines that it leads to. */
  async linesOf(commands: readonly string[]): Promise<{ line: string; folder: string }[]> {
    const found = [];
    for (const { words, folder } of commands.flatMap(callsWithFolders)) {
      const line = lineOf(words);
      for (const each of [line, ...(await this.behind(line, folder))]) found.push({ line: each, folder });
    }
    return found;
  }

  /** The lines that `line` leads to, without itself. */
  async behind(line: string, folder: string, seen = new Set<string>(), depth = 0): Promise<string[]> {
    if (depth === MOST_DEPTH || seen.has(line)) return [];
    seen.add(line);
    const lines = (await this.bodies(line, folder)).flatMap(callsIn).map(({ words }) => lineOf(words));
    const found: string[] = [];
    for (const each of lines) found.push(each, ...(await this.behind(each, folder, seen, depth + 1)));
    return found;
  }

  private async bodies(line: string, folder: string): Promise<string[]> {
    const script = scriptOf(line);
    if (script?.own) return [(await this.script(folder, script.name)) ?? ''];
    if (/^(run-[sp]|npm-run-all2?) /.test(line)) {
      const named = picomatch(line.split(' ').slice(1).filter(Boolean));
      return Object.keys(await this.scriptsIn(folder)).flatMap((name) => (named(name) ? [`npm run ${name}`] : []));
    }
    const [, environments] = /^tox (?:.* )?-[ef] ?(\S+)/.exec(line) ?? [];
    if (environments) return toxCommands(inFolder(this.repo, folder), environments.split(','));
    if (/^(\.\/)?mvnw?( -\S+)*$/.test(line)) {
      const [, goals] = /<defaultGoal>([^<]*)/.exec(await readText(this.repo, posix.join(folder, 'pom.xml'))) ?? [];
      return goals ? [`mvn ${goals.replace(/\s+/g, ' ')}`] : [];
    }
    const names = targetsOf(line);
    if (names) return this.recipes(names, posix.join(folder, / -C (\S+)/.exec(line)?.[1] ?? '.'));
    const [, shell, file = ''] = /^((?:ba)?sh (?:-\w+ )*)?(\S+)/.exec(line) ?? [];
    // A wrapper downloads its tool and starts it, which says nothing about the command.
    if (/(mvn|gradle)w$/.test(file)) return [];
    const text = (shell ?? file.includes('/')) ? await readText(this.repo, posix.join(folder, file)) : '';
    return (shell ?? /^#!.*\b(ba)?sh\b/.test(text)) ? [text] : [];
  }

  private async recipes(names: readonly string[], place: string): Promise<string[]> {
    const targets = await this.targetsIn(place);
    return (names.length > 0 ? names : [...targets.keys()].slice(0, 1)).flatMap((name) => {
      const { needs = [], lines = [] } = targets.get(name) ?? {};
      const plain = lines.map((each) =>
        each
          .replaceAll('$(MAKE)', 'make')
          .replace(/\$\((\w+)\)/g, '$${$1}')
          .replaceAll('$$', '$'),
      );
      return [...needs.map((need) => `make ${need}`), ...plain];
    });
  }
}
