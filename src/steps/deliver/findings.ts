import type { LineFinding } from '../../conversation/server.js';
import { changesBetween, hunksOf } from '../../git/diffs.js';
import type { Repository } from '../../git/repository.js';
import { findingComment } from '../../messages/opinion.js';
import type { Opinion } from '../../task/answers.js';
import { hashOf } from '../../text/hash.js';

const MOST_LINE_COMMENTS = 20;

/** GitHub refuses a whole review if one of its lines is outside the diff. Such findings stay in the summary alone. */
export async function lineFindings(
  repository: Repository,
  review: { commit: string; opinion: Opinion } | undefined,
  { base, head }: { base: string; head: string },
): Promise<LineFinding[]> {
  if (!review || review.opinion.verdict === 'NOT_REVIEWED' || review.opinion.findings.length === 0) return [];
  const { opinion, commit } = review;
  const changes = await changesBetween(repository, base, head);
  const movedSince = new Set(
    (await changesBetween(repository, commit, head).catch(() => changes)).map(({ path }) => path),
  );
  const findings: LineFinding[] = [];
  for (const { file, line, message, suggestion, startLine = line } of opinion.findings.slice(0, MOST_LINE_COMMENTS)) {
    const change = changes.find(({ path }) => path === file?.replace(/^\.\//, '') && !movedSince.has(path));
    const hunks = change ? await hunksOf(repository, change, 3) : [];
    const hunk = hunks.find(({ now: [from, to] }) => line !== undefined && from <= line && line <= to);
    if (!change || !line || !hunk) continue;
    // Applied to other lines than it was meant for, a suggestion would break the code.
    const fits = startLine !== undefined && hunk.now[0] <= startLine && startLine <= line;
    findings.push({
      id: hashOf(message.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '')).slice(0, 12),
      path: change.path,
      line,
      startLine: fits && startLine < line ? startLine : undefined,
      body: findingComment(message, fits ? suggestion : undefined),
    });
  }
  return findings;
}
