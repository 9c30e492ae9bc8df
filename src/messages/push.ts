import type { Evidence } from '../change/results.js';
import { checkTable, heading, noticesText, outputs } from './evidence.js';
import { paragraphs } from './format.js';
import { whereToLook } from './gaps.js';
import type { Links } from './links.js';

export const pushText = (links: Links, evidence: Evidence): string =>
  paragraphs(
    heading(evidence),
    `This is about the push of ${links.commit(evidence.head)}, compared with ${links.commit(evidence.base)}. Every check must pass. A push has permission to weaken tests, since that is asked on the pull request.`,
    checkTable(evidence, links),
    noticesText(evidence, links),
    whereToLook(evidence, links),
    outputs(evidence),
  );
