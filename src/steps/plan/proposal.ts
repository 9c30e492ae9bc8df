import type { Terms } from '../../change/terms.js';
import type { Config } from '../../config/schema.js';
import type { Ground } from '../../evidence/check-runner.js';
import type { PlanArguments } from '../../task/command.js';
import type { NewEvent } from '../../task/events.js';
import { named, type Plan } from '../../task/plan.js';
import type { TaskRequest } from '../../task/request.js';
import { hashOf } from '../../text/hash.js';
import { asTyped, visibleWithTags } from '../../text/visible.js';
import type { Uses } from '../parts.js';

export const approvalHash = (plan: Plan, terms: Terms): string => hashOf(JSON.stringify({ plan, terms }));

export const testerFor = ({ roles }: Config, given: PlanArguments): string | undefined =>
  given.tester ?? (roles.tester === false ? undefined : roles.tester);

/** Chooses each subtask's agent, drops what the approver could not see, and binds the plan and its terms to one hash. */
export function proposalOf(
  { agents, config, conversation }: Uses<'agents' | 'config' | 'conversation'>,
  request: TaskRequest,
  draft: Plan,
  { base, terms }: Ground,
  choice: { forced: readonly string[]; otherwise: readonly string[]; planner?: { agent: string; vendor: string } },
): Extract<NewEvent, { type: 'planned' }> {
  const seen = conversation.verbatim ? asTyped : visibleWithTags;
  const shown = (text: string): string => seen(text).trim() || '(hidden text)';
  const agentsOf = (wanted = ''): { agent: string; rivals?: string[] } => {
    const own = named(agents.names, wanted);
    const all = choice.forced.length > 0 ? choice.forced : own ? [own] : choice.otherwise;
    return { agent: all[0] ?? '', rivals: all.length > 1 ? [...all] : undefined };
  };
  const checks = terms.checks.map((check) => check.name);
  const plan = {
    summary: shown(draft.summary),
    subtasks: draft.subtasks.map((subtask) => ({
      ...subtask,
      title: shown(subtask.title),
      description: seen(subtask.description),
      acceptance: subtask.acceptance.map(shown),
      ...agentsOf(subtask.agent),
    })),
    permissions: draft.permissions,
    fixes: [
      ...new Set([...draft.fixes.map((check) => named(checks, check) ?? check), ...(request.goal?.mustFix ?? [])]),
    ],
    tester: testerFor(config, request.arguments),
  };
  return {
    type: 'planned',
    plan,
    terms,
    base,
    hash: approvalHash(plan, terms),
    auto: request.auto ?? config.mode === 'auto',
    shepherd: config.shepherd,
    planner: choice.planner,
  };
}
