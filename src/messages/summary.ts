// The evidence for a pull request, for the person who decides whether to merge it.
import { levelOf } from '../change/proof.js';
import { exitCodeOf, type Evidence } from '../change/results.js';
import { checkTable, evidenceText, groundsText, heading, noticesText } from './evidence.js';
import { collapsed, count, paragraphs } from './format.js';
import { gapCount, whereToLook } from './gaps.js';
import type { Links } from './links.js';

function adviceOn(evidence: Evidence): string {
  if (evidence.verdict === 'failing') return 'Do not merge.';
  if (exitCodeOf(evidence) !== 0) return 'Do not merge on this evidence.';
  const isVerified = evidence.verdict === 'verified';
  if (levelOf(evidence.proof) === 'altered')
    return isVerified
      ? 'Merge if the new behaviour is meant.'
      : 'Tested behaviour has changed too. Merge if that is meant.';
  if (!isVerified) return 'Nothing got worse, so it may be merged.';
  const gaps = gapCount(evidence);
  return gaps > 0 ? `Good to merge after a look at ${count(gaps, 'gap')}.` : 'Good to merge on this evidence.';
}

/** A green one is short, with its grounds folded away. `note` says more of what was checked. */
export function evidenceSummary(evidence: Evidence, links: Links, note?: string): string {
  const { verdict, checks, head, base, isMerge } = evidence;
  // Several checks may run the same tests, so they are not added up.
  const most = Math.max(0, ...checks.map((check) => check.head.tests?.passed ?? 0));
  const isAlone = checks.filter((check) => check.head.tests).length === 1;
  const passed = `${count(checks.length, 'check')} passed${most > 0 ? `, with ${isAlone ? '' : 'at least '}${count(most, 'test')}` : ''}`;
  return paragraphs(
    heading(evidence, adviceOn(evidence)),
    `This is about ${links.commit(head)}, ${isMerge ? 'merged into' : 'compared with'} ${links.commit(base)}.`,
    note,
    verdict === 'verified'
      ? paragraphs(
          noticesText(evidence, links),
          whereToLook(evidence, links),
          collapsed(passed, paragraphs(checkTable(evidence, links), groundsText(evidence, links))),
        )
      : paragraphs(evidenceText(evidence, links), whereToLook(evidence, links)),
  );
}
