import { spell, type CommandName } from '../../commands/table.js';
import { linesIn, type Links } from '../../messages/links.js';
import { code } from '../../text/escape.js';

/** Brackets too, because these paths stand inside Markdown links. */
const encode = (path: string): string =>
  path
    .split('/')
    .map((part) => encodeURIComponent(part).replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29')))
    .join('/');

export function githubLinks(facts: {
  url: string;
  issue: number;
  short: readonly CommandName[];
  record?: string;
  login?: string;
}): Links {
  const { url, record } = facts;
  return {
    command: (name, rest = '') => `\`${`${spell(name, facts.short.includes(name))} ${rest}`.trim()}\``,
    recordFile: (path, label = code(path)) => (record ? `[${label}](${url}/blob/${record}/${encode(path)})` : label),
    commit: (sha) => `[\`${sha.slice(0, 7)}\`](${url}/commit/${sha})`,
    branch: (name) => `[${code(name)}](${url}/tree/${encode(name)})`,
    file: (commit, path, line, last) =>
      `[${code(linesIn(path, line, last))}](${url}/blob/${commit}/${encode(path)}${line ? `#L${line}` : ''}${last ? `-L${last}` : ''})`,
    github: {
      issue: facts.issue,
      compare: (base, branch) => `${url}/compare/${encode(base)}...${encode(branch)}?expand=1`,
      defaultToken: facts.login === 'github-actions[bot]',
    },
  };
}
