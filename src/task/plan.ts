import * as z from 'zod';
import { isJournal } from '../change/files.js';
import { matcher } from '../change/paths.js';
import { PERMISSION_KINDS } from '../change/permissions.js';

const text = z.string().trim().min(1);

/** One of `words`. The schema that agents are sent lists them, which a string piped into an enum would not. */
export const inAnyCase = <const T extends readonly string[]>(
  change: 'toLowerCase' | 'toUpperCase',
  words: T,
): z.ZodType<T[number]> =>
  z.preprocess((value) => (typeof value === 'string' ? value.trim()[change]() : value), z.enum(words));

/** YAML reads `id: 1` as a number. */
const id = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  text.max(64).regex(/^[\p{L}\p{N}][\p{L}\p{N}._-]*$/u, 'use letters, digits, dots, dashes and underscores'),
);

export const listOf = <T extends z.ZodType>(item: T): z.ZodPreprocess<z.ZodArray<T>> =>
  z.preprocess((value) => [value ?? []].flat(), z.array(item));

const path = z.preprocess((value) => (typeof value === 'string' ? value.trim().replace(/^\.\//, '') : value), text);

const PRIORITIES = new Map([
  ['high', 1],
  ['medium', 0],
  ['normal', 0],
  ['low', -1],
]);
const priority = z.preprocess(
  (value) => (typeof value === 'string' ? (PRIORITIES.get(value.trim().toLowerCase()) ?? value) : value),
  z.number(),
);

export const Permission = z.object({
  kind: inAnyCase('toLowerCase', PERMISSION_KINDS),
  paths: listOf(path).default(['**']),
});
export type Permission = z.infer<typeof Permission>;

export const Subtask = z.object({
  id,
  title: text,
  description: z.string().trim().default(''),
  files: listOf(path).default([]),
  dependsOn: listOf(id).default([]),
  agent: text.optional(),
  kind: text.optional(),
  priority: priority.optional(),
  acceptance: listOf(text).default([]),
});
export type Subtask = z.infer<typeof Subtask>;

export const Plan = z.object({
  summary: text,
  subtasks: z.array(Subtask).min(1),
  permissions: listOf(Permission).default([]),
  fixes: listOf(text).default([]),
});
export type Plan = z.infer<typeof Plan>;

/** A plan that can run: each subtask has its agent. Where it has rivals, that is the first of them. */
export const AssignedPlan = Plan.extend({
  subtasks: z.array(Subtask.extend({ agent: text, rivals: z.array(text).optional() })),
  tester: text.optional(),
});
export type AssignedPlan = z.infer<typeof AssignedPlan>;
export type AssignedSubtask = AssignedPlan['subtasks'][number];

export const PERMISSIONS_SHOWN = 6_000;

interface PlanRules {
  subtasks: number;
  /** Absent when the plan's own choice of agents is overruled. */
  agents?: readonly string[];
  checks: readonly string[];
}

/** Everything that would keep a plan from running, one sentence each. */
export function planProblems(plan: Plan, rules: PlanRules): string[] {
  if (plan.subtasks.length > rules.subtasks) {
    return [`It has ${plan.subtasks.length} subtasks, and limits.subtasks is ${rules.subtasks}.`];
  }
  const problems: string[] = [];
  const ids = new Set(plan.subtasks.map((subtask) => subtask.id));
  const seen = new Set<string>();
  for (const { id, dependsOn, agent } of plan.subtasks) {
    if (seen.has(id.toLowerCase())) problems.push(`The id "${id}" is a duplicate.`);
    seen.add(id.toLowerCase());
    for (const unknown of dependsOn.filter((other) => !ids.has(other))) {
      problems.push(`"${id}" depends on the unknown subtask "${unknown}".`);
    }
    if (agent && rules.agents && !named(rules.agents, agent)) {
      problems.push(
        `"${id}" names the agent "${agent}", which is unknown or has no key. Available: ${rules.agents.join(', ')}.`,
      );
    }
  }
  if (plan.permissions.flatMap(({ paths }) => paths).join('`, `').length > PERMISSIONS_SHOWN) {
    problems.push(
      `Its permissions are longer than the ${PERMISSIONS_SHOWN} characters that an approver is shown. Use folders or globs.`,
    );
  }
  const cycle = findCycle(plan.subtasks);
  if (cycle) problems.push(`The dependencies form a cycle: ${cycle.join(' -> ')}.`);
  for (const check of plan.fixes.filter((name) => !named(rules.checks, name))) {
    problems.push(`"fixes" names "${check}", which is not a check. Checks: ${rules.checks.join(', ') || 'none'}.`);
  }
  return problems;
}

/** The one of `names` that `typed` means, in any letter case. */
export const named = (names: readonly string[], typed: string): string | undefined =>
  names.find((name) => name === typed) ?? names.find((name) => name.toLowerCase() === typed.toLowerCase());

function findCycle(subtasks: readonly Subtask[]): string[] | undefined {
  const edges = new Map(subtasks.map((subtask) => [subtask.id, subtask.dependsOn]));
  const cleared = new Set<string>();
  const visit = (id: string, trail: string[]): string[] | undefined => {
    if (trail.includes(id)) return [...trail.slice(trail.indexOf(id)), id];
    if (cleared.has(id)) return undefined;
    for (const next of edges.get(id) ?? []) {
      const cycle = visit(next, [...trail, id]);
      if (cycle) return cycle;
    }
    cleared.add(id);
    return undefined;
  };
  return subtasks.reduce<string[] | undefined>((cycle, { id }) => cycle ?? visit(id, []), undefined);
}

/** `id` and every subtask that depends on it, directly or not. */
export function withDependents(subtasks: readonly Subtask[], id: string): string[] {
  const found = new Set([id]);
  for (const current of found) {
    for (const subtask of subtasks) if (subtask.dependsOn.includes(current)) found.add(subtask.id);
  }
  return [...found];
}

/** Files of a plan that an open pull request changes too. */
export const Overlap = z.object({ pull: z.number(), files: z.array(z.string()) });
export type Overlap = z.infer<typeof Overlap>;

export function overlapsOf({ subtasks }: Plan, open: readonly Overlap[]): Overlap[] {
  const isPlanned = matcher(subtasks.flatMap(({ files }) => files));
  return open
    .map(({ pull, files }) => ({ pull, files: files.filter((path) => !isJournal(path) && isPlanned(path)) }))
    .filter(({ files }) => files.length > 0);
}
