// The issue and the pull request as one page that needs no network and runs no script.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { FULL_NAME, isBot, isPull, type Issue, type Pull, type Site } from '../test/world/github/state.js';
import { diffTable, fileDiff } from './diff.js';
import { escape, render } from './markdown.js';
import { timeline, type Entry } from './timeline.js';

const require = createRequire(import.meta.url);
const STYLES = [require.resolve('github-markdown-css/github-markdown-light.css'), require.resolve('./page.css')];
const EMOJI: Record<string, string> = { eyes: '👀', '+1': '👍', rocket: '🚀', confused: '😕' };
const MARK: Record<string, string> = { success: '✅', pending: '⏳' };
const JOURNALS = '.ai-al-gaib/';

const label = (name: string): string => `<span class="label">${escape(name)}</span>`;
const each = <T>(items: T[], draw: (item: T) => string): string => items.map(draw).join('\n');

function entryHtml({ by, did, body, label: name, reactions = [], on }: Entry, html: (text: string) => string): string {
  const who = `<b>${escape(by.replace('[bot]', ''))}</b>${isBot(by) ? ' <span class="bot">bot</span>' : ''} ${escape(did)}`;
  if (body === undefined) return `<p class="event">${who} ${name ? label(name) : ''}</p>`;
  return `<article class="box post">
<span class="avatar ${isBot(by) ? 'machine' : ''}">${isBot(by) ? 'AI' : escape(by.charAt(0).toUpperCase())}</span>
<header>${who}${each(reactions, (content) => `<span class="reaction">${EMOJI[content] ?? escape(content)} 1</span>`)}</header>
${on ? diffTable(on.hunk, on.line) : ''}<div class="markdown-body">${html(body)}</div></article>`;
}

/** Each is its SHA, a space and its subject. */
const commitsOf = ({ repository }: Site, { base, headSha }: Pull): string[] =>
  repository.lines('log', '--reverse', '--format=%H %s', `refs/heads/${base}..${headSha}`);

function changes(site: Site, pull: Pull): string {
  const { repository, statuses } = site;
  const { base, headSha } = pull;
  const range = `refs/heads/${base}...${headSha}`;
  const commits = commitsOf(site, pull);
  const paths = repository.git('diff', '--name-only', '-z', range).split('\0').filter(Boolean);
  const diffs = (some: string[]): string =>
    each(some, (path) => fileDiff(path, repository.git('diff', range, '--', `:(literal)${path}`)));
  const journals = paths.filter((path) => path.startsWith(JOURNALS));
  const latest = new Map(statuses.filter(({ sha }) => sha === headSha).map((status) => [status.context, status]));
  return `<div class="box"><header><b>Commits</b></header>
${each(commits, (line) => `<p class="row" id="commit-${line.slice(0, 40)}">${escape(line.slice(41))}<code>${line.slice(0, 7)}</code></p>`)}
${each([...latest.values()], ({ state, context, description }) => `<p class="row status">${MARK[state] ?? '❌'} <b>${escape(context)}</b> ${escape(description ?? state)}</p>`)}</div>
<h3>Files changed</h3>${diffs(paths.filter((path) => !journals.includes(path)))}
${journals.length > 0 ? `<details><summary>${journals.length} files of the journal, in ${JOURNALS}</summary>${diffs(journals)}</details>` : ''}`;
}

function thread(site: Site, issue: Issue, html: (text: string) => string): string {
  const facts = isPull(issue)
    ? `Pull request into <code>${escape(issue.base)}</code> from <code>${escape(issue.head)}</code>`
    : 'Issue';
  // The heading shows the state label; each change of it would crowd out the conversation.
  const entries = timeline(issue).filter((entry) => !entry.label?.startsWith('ai-al-gaib:'));
  return `<section id="thread-${issue.number}"><h2>${escape(issue.title)} <span>#${issue.number}</span></h2>
<p class="facts"><span class="state">${isPull(issue) && issue.draft ? 'draft' : issue.state}</span> ${facts} ${each(issue.labels, label)}</p>
${each(entries, (entry) => entryHtml(entry, html))}
${isPull(issue) ? changes(site, issue) : ''}</section>`;
}

export function page(site: Site, [headline = '', ...notes]: string[]): string {
  // The server is gone by the time the page is read, so each file that a comment links to comes along.
  const linked: { path: string; text: string }[] = [];
  const commits = site.pulls.flatMap((pull) => commitsOf(site, pull));
  const anchorOf = (href: string): string | undefined => {
    const [, kind, sha = '', rest = ''] =
      /^\/(blob|commit)\/(\w{40})\/?([^#]*)/.exec(href.replace(`${site.url}/${FULL_NAME}`, '')) ?? [];
    if (kind === 'commit') return commits.some((line) => line.startsWith(sha)) ? `commit-${sha}` : undefined;
    const path = decodeURIComponent(rest);
    const text = kind && site.repository.read(sha, path)?.toString();
    if (text === undefined) return undefined;
    const known = linked.findIndex((file) => file.path === path && file.text === text);
    return `file-${known < 0 ? linked.push({ path, text }) - 1 : known}`;
  };
  const threads = each(site.issues, (issue) => thread(site, issue, (text) => render(text, anchorOf)));
  const files = linked.map(
    ({ path, text }, at) =>
      `<details class="box"><summary><code>${escape(path)}</code></summary><pre id="file-${at}">${escape(text)}</pre></details>`,
  );
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>AI Al-Gaib demo</title><style>${each(STYLES, (path) => readFileSync(path, 'utf8'))}</style></head>
<body><nav>${FULL_NAME.replace('/', ' / ')} <span>AI Al-Gaib demo</span></nav>
<aside><b>${escape(headline)}</b> ${escape(notes.join(' '))}</aside>
<main>${threads}</main>
<footer><h3>Files that the comments link to</h3>${files.join('\n')}</footer></body></html>
`;
}
