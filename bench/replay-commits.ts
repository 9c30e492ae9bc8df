// Which of a project's commits are replayed, and the plan for each.
import { needsOf } from '../src/change/permissions.js';
import { configOrDefaults } from '../src/config/parse.js';
import { changesBetween, type FileChange } from '../src/git/diffs.js';
import type { Repository } from '../src/git/repository.js';
import { kindOf } from '../src/languages/kinds.js';
import { guard } from '../src/guardian/guard.js';
import { changesInlineTests } from '../src/guardian/inline.js';
import { languageOf } from '../src/languages/all.js';
import { Plan } from '../src/task/plan.js';

export interface Commit {
  hash: string;
  parent: string;
  subject: string;
  changes: FileChange[];
}

const FIX = /\b((bug|hot)?fix(e[sd])?|bug|regression|crash(es)?|panics?|incorrect(ly)?|wrong(ly)?)\b/i;
const OTHER_TYPE = /^(build|chore|ci|docs?|feat|perf|refactor|style|tests?)(\(.*\))?!?:/i;
const UPKEEP = /\b(typos?|spelling|(es)?lint\w*|clippy|warnings?|ci|docs?|comments?|tests?)\b/i;

export const looksLikeFix = (subject: string): boolean =>
  FIX.test(subject) && !OTHER_TYPE.test(subject) && !UPKEEP.test(subject);

export async function readCommit(repository: Repository, hash: string): Promise<Commit> {
  const [parents = '', subject] = (await repository.text(['log', '-1', '--format=%P%n%s', hash])).split('\n');
  if (!/^\w+$/.test(parents)) throw new Error(`${hash} cannot be replayed, because it is a merge or has no parent.`);
  return { hash, parent: parents, subject: subject || hash, changes: await changesBetween(repository, parents, hash) };
}

/** A tool's settings, such as eslint.config.js, are no source. */
const isSource = (path: string): boolean =>
  kindOf(path) === 'code' && languageOf(path) !== undefined && !/(^|\/)\.|\.config\./.test(path);

async function changesCodeAndTests(repository: Repository, { changes }: Commit): Promise<boolean> {
  const sources = changes.filter(({ path }) => isSource(path));
  if (sources.length === 0) return false;
  if (changes.some(({ path }) => kindOf(path) === 'test')) return true;
  const texts = await repository.blobs(sources.flatMap(({ before, after }) => [before.blob ?? '', after.blob ?? '']));
  const inline = sources.map(({ path }, at) =>
    changesInlineTests(path, texts[2 * at]?.toString(), texts[2 * at + 1]?.toString()),
  );
  return (await Promise.all(inline)).includes(true);
}

/** Newest first. */
export async function recentCommits(
  repository: Repository,
  head: string,
  { count, onlyFixes }: { count: number; onlyFixes: boolean },
): Promise<Commit[]> {
  const found: Commit[] = [];
  for (const hash of await repository.list(['log', '-z', '--no-merges', '--min-parents=1', '--format=%H', head])) {
    const commit = await readCommit(repository, hash);
    if (onlyFixes && !looksLikeFix(commit.subject)) continue;
    if (await changesCodeAndTests(repository, commit)) found.push(commit);
    if (found.length === count) break;
  }
  return found;
}

/** It lists the permissions that the diff shows. The bot asks for any other once it has run the checks. */
export async function planFor(repository: Repository, { hash, parent, subject, changes }: Commit): Promise<Plan> {
  const needs = needsOf(changes, configOrDefaults(undefined).config.policy, []);
  const weakened = (await guard(repository, parent, hash)).filter(({ severity }) => severity === 'weakened');
  const permissions = [...needs, { kind: 'weaken-tests', paths: [...new Set(weakened.map(({ file }) => file))] }];
  const kind = looksLikeFix(subject) ? 'fix' : undefined;
  return Plan.parse({
    summary: subject,
    subtasks: [{ id: 'change', title: subject, kind, files: changes.map(({ path }) => path) }],
    permissions: permissions.filter(({ kind, paths }) => kind !== 'many-files' && paths.length > 0),
  });
}
