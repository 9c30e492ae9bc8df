import type { Part } from '../change/parts.js';
import type { CheckResult } from '../change/results.js';
import type { Toolchains } from '../change/terms.js';
import { OUTCOME } from './failures.js';
import { name, names } from './format.js';

/** Plain text, for the log of one part. */
export const partText = (unsettled: readonly CheckResult[]): string =>
  [
    ...unsettled.map((result) => `${result.name} ${OUTCOME[result.outcome]}.`),
    'This is one part. The job that joins the parts gives the verdict, with the output of what failed.',
  ].join(' ');

/** `toolchains` are those of the results that are shown. */
export function joinedText(parts: readonly Part[], toolchains: Toolchains = {}): string {
  const all = `It was split into the parts ${names(
    parts.map((part) => part.name),
    20,
  )}.`;
  if (parts.every((part) => Object.keys(part.toolchains).length === 0)) return all;
  const versions = Object.entries(toolchains).map((each) => name(each.join('@')));
  return `${all} Shown are the results for ${versions.join(' and ') || "the machine's own toolchains"}, and no others are worse.`;
}
