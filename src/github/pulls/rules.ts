import * as z from 'zod';
import type { PlannedPush } from '../../conversation/server.js';
import { code } from '../../text/escape.js';
import type { GitHub } from '../api/api.js';
import { expecting } from '../api/errors.js';

const Rule = z.object({
  type: z.string(),
  ruleset_id: z.number().optional(),
  parameters: z
    .object({ operator: z.string().default(''), pattern: z.string().default(''), negate: z.boolean().default(false) })
    .prefault({}),
});
export type Rule = z.infer<typeof Rule>;
const Ruleset = z.object({ current_user_can_bypass: z.string().optional() });

/** The committer of a commit that GitHub signs. */
const SIGNER = 'noreply@github.com';
const FIX = "exclude `ai-al-gaib/**` from that ruleset, or run as a GitHub App that is on the ruleset's bypass list.";
const OUTRIGHT = new Map([
  ['required_signatures', 'requires signed commits, and GitHub signs none for a personal token'],
  ['update', 'restricts who may push to it'],
  ['pull_request', 'lets it change only through a pull request, and we push to it directly'],
  ['merge_queue', 'lets it change only through a merge queue, and we push to it directly'],
  ['required_status_checks', 'requires status checks to pass before a commit is pushed to it'],
  ['workflows', 'requires workflows to pass before a commit is pushed to it'],
  ['code_scanning', 'requires code scanning results before a commit is pushed to it'],
  ['required_deployments', 'requires a deployment before a commit is pushed to it'],
]);
const VERBS = new Map([
  ['starts_with', 'start with'],
  ['ends_with', 'end with'],
  ['contains', 'contain'],
]);

export const rulesOn = async (github: GitHub, branch: string): Promise<Rule[]> =>
  (await github.list(`/rules/branches/${encodeURIComponent(branch)}`, Rule).catch(expecting(403, 404))) ?? [];

export const asksForSignatures = ({ type }: Rule): boolean => type === 'required_signatures';

/** A sentence, with its fix, for each of the branch's rules that would refuse our pushes. */
export async function ruleProblems(github: GitHub, rules: readonly Rule[], push: PlannedPush): Promise<string[]> {
  const problems = new Set<string>();
  for (const rule of rules) {
    if (asksForSignatures(rule) && !(await github.person())) continue;
    const objection = await objectionOf(github, rule, push);
    if (objection && !(await mayBypass(github, rule)))
      problems.add(`A rule on ${code(push.branch)} ${objection}: ${FIX}`);
  }
  return [...problems];
}

/** The list of a branch's rules does not say who is exempt. */
async function mayBypass({ client, where }: GitHub, { ruleset_id }: Rule): Promise<boolean> {
  if (ruleset_id === undefined) return false;
  const reply = await client.rest.repos.getRepoRuleset({ ...where, ruleset_id }).catch(expecting(403, 404));
  return ['always', 'exempt'].includes(Ruleset.parse(reply?.data ?? {}).current_user_can_bypass ?? '');
}

async function objectionOf(github: GitHub, { type, parameters }: Rule, push: PlannedPush): Promise<string | undefined> {
  switch (type) {
    case 'creation':
      return push.exists ? undefined : 'restricts who may create it';
    case 'required_linear_history':
      return push.merges ? 'refuses merge commits, and the base has to be merged in' : undefined;
    case 'branch_name_pattern':
      return mismatch(parameters, "the branch's name", [push.branch]);
    case 'commit_author_email_pattern':
      return mismatch(parameters, "the author's email", [push.email]);
    case 'committer_email_pattern': {
      const isSigned = (await push.wantsSignatures()) && !(await github.person());
      return mismatch(parameters, "the committer's email", [isSigned ? SIGNER : push.email]);
    }
    case 'commit_message_pattern': {
      // A regular expression sees the newline that git ends a message with.
      const ending = parameters.operator === 'regex' ? '\n' : '';
      const messages = push.sampleMessages.map((message) => message.trimEnd() + ending);
      return mismatch(parameters, 'each commit message', messages);
    }
    default:
      return OUTRIGHT.get(type);
  }
}

async function mismatch(wanted: Rule['parameters'], subject: string, texts: string[]): Promise<string | undefined> {
  const { operator, pattern, negate } = wanted;
  const demand = `says that ${subject} must ${negate ? 'not ' : ''}${VERBS.get(operator) ?? 'match'} ${code(pattern)}`;
  const matches = await matcherOf(wanted);
  if (!matches) return `${demand}, a pattern that could not be judged here`;
  const refused = texts.find((text) => matches(text) === negate);
  return refused === undefined ? undefined : `${demand}, which would refuse ${code(refused.split('\n')[0] ?? '')}`;
}

async function matcherOf({ operator, pattern }: Rule['parameters']): Promise<((text: string) => boolean) | undefined> {
  if (operator === 'starts_with') return (text) => text.startsWith(pattern);
  if (operator === 'ends_with') return (text) => text.endsWith(pattern);
  if (operator === 'contains') return (text) => text.includes(pattern);
  if (operator !== 'regex') return undefined;
  // RE2 is the syntax of GitHub's rulesets, and it takes linear time whatever the pattern.
  const { RE2JS } = await import('re2js');
  try {
    const compiled = RE2JS.compile(pattern);
    return (text) => compiled.matcher(text).find();
  } catch {
    return undefined;
  }
}
