// The git data API. It signs as GitHub's documentation says: for an App or a bot, when the request names no author.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Operations } from './operations.js';
import { git, GIT_ENV } from './repository.js';
import { created } from './results.js';
import { demand, Refusal, type Site } from './state.js';

export interface GitDataBody {
  encoding?: BufferEncoding;
  /** A new tree's entries, or the hash of a new commit's tree. */
  tree: { path: string; mode: string; sha: string | null; content?: string }[] & string;
  base_tree: string;
  parents?: string[];
  message: string;
  author?: object;
  committer?: object;
}

const store = ({ repository }: Site, type: string, content: string | Buffer) =>
  git(repository.path, ['hash-object', '-w', '-t', type, '--stdin'], content);

function mustExist({ repository }: Site, sha: string) {
  if (!repository.ask('cat-file', '-e', sha)) throw new Refusal(422, `${sha} is not a valid object`);
  return sha;
}

function treeWith(site: Site, base: string, lines: string[]) {
  const index = join(site.repository.path, 'api-index');
  const run = (args: string[], input = '') =>
    spawnSync('git', args, { cwd: site.repository.path, env: { ...GIT_ENV, GIT_INDEX_FILE: index }, input });
  run(['read-tree', mustExist(site, base)]);
  run(['update-index', '--replace', '-z', '--index-info'], lines.join(''));
  const tree = String(run(['write-tree']).stdout).trim();
  rmSync(index);
  return tree;
}

export const gitDataOperations: Operations = {
  'git/create-blob': ({ site, actor, body }) => {
    demand(actor.token, 'contents', 'write');
    return created({ url: site.url, sha: store(site, 'blob', Buffer.from(body.content, body.encoding)) });
  },
  'git/create-tree': ({ site, actor: { token }, body }) => {
    demand(token, 'contents', 'write');
    const lines = body.tree.map(({ path, mode, sha, content }) => {
      if (path.startsWith('.github/workflows/') && token.permissions.workflows !== 'write')
        throw new Refusal(403, 'Resource not accessible by integration');
      if (sha === null) return `0 ${'0'.repeat(40)}\t${path}\0`;
      const blob = content === undefined ? sha : store(site, 'blob', content);
      return `${mode} ${mode === '160000' ? blob : mustExist(site, blob)}\t${path}\0`;
    });
    return created({ url: site.url, sha: treeWith(site, body.base_tree, lines), truncated: false, tree: [] });
  },
  'git/create-commit': ({ site, actor: { token }, body: { tree, parents = [], message, author, committer } }) => {
    demand(token, 'contents', 'write');
    const { url } = site;
    const verified = token.kind !== 'pat' && !author && !committer && !site.settings.signsNothing;
    const who = { name: token.login, email: `${token.login}@users.noreply.github.com`, date: site.now() };
    const when = `${String(Date.parse(who.date) / 1000)} +0000`;
    const headers = [
      `tree ${mustExist(site, tree)}`,
      ...parents.map((parent) => `parent ${mustExist(site, parent)}`),
      `author ${who.name} <${who.email}> ${when}`,
      `committer GitHub <noreply@github.com> ${when}`,
      ...(verified ? ['gpgsig -----BEGIN PGP SIGNATURE-----\n \n simulated\n -----END PGP SIGNATURE-----'] : []),
    ];
    return created({
      sha: store(site, 'commit', `${headers.join('\n')}\n\n${message}`),
      ...{ node_id: 'C_1', url, html_url: url, author: who, committer: who, message, tree: { sha: tree, url } },
      parents: parents.map((sha) => ({ sha, url, html_url: url })),
      verification: verification(verified),
    });
  },
  'repos/get-commit': ({ site: { url, repository }, params: { ref = '' } }) => {
    const sha = repository.resolve(`${ref}^{commit}`);
    if (!sha) throw new Refusal(422, `No commit found for SHA: ${ref}`);
    const nobody = { author: null, committer: null };
    const commit = {
      ...nobody,
      url,
      message: '',
      comment_count: 0,
      tree: { sha: repository.resolve(`${sha}^{tree}`), url },
    };
    return {
      status: 200,
      json: { ...nobody, sha, node_id: 'C_1', url, html_url: url, comments_url: url, commit, parents: [] },
    };
  },
  'git/get-commit': ({ site, params: { commit_sha: sha = '' } }) => {
    const { url, repository } = site;
    const who = { name: '', email: '', date: site.now() };
    const json = {
      ...{ sha, node_id: 'C_1', url, html_url: url, author: who, committer: who, message: '', parents: [] },
      tree: { sha: repository.resolve(`${sha}^{tree}`), url },
      verification: verification(/^gpgsig /m.test(repository.git('cat-file', 'commit', sha))),
    };
    return { status: 200, json };
  },
};

const verification = (verified: boolean) => ({
  verified,
  reason: verified ? 'valid' : 'unsigned',
  signature: null,
  payload: null,
  verified_at: null,
});
