import type { CiCommand } from './command.js';

const INSTALLS_TOOLS =
  /^((go|cargo|gem|pipx|uv tool|(uv )?pip[\d.]*) install|yarn global add|(npm|pnpm|bun) (i|install|add)(?=.* (-g|--global)( |$))) /;
/** A path, or an option that names the project's own dependencies. */
const OF_PROJECT = / (\.|-[re]|--(group|requirement|editable|path)\b)/;

/** The programs that a command installs, going by the names of their packages. None if it installs anything else. */
export function toolsInstalledBy({ line, lines, before, after }: CiCommand): string[] {
  if (lines.length + before.length + after.length > 1 || !INSTALLS_TOOLS.test(line) || OF_PROJECT.test(line)) return [];
  return line
    .replace(INSTALLS_TOOLS, '')
    .split(' ')
    .filter((word) => !word.startsWith('-'))
    .map((word) =>
      word
        .replace(/(?<=.)[@=<>~[].*/, '')
        .replace(/\/v\d+$/, '')
        .replace(/.*\//, ''),
    );
}
