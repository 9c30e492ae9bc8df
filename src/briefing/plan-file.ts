import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';
import type { Path } from '../config/problems.js';
import { readYaml } from '../config/yaml.js';
import { DRAWN } from '../record/documents.js';
import { Permission, Plan, Subtask } from '../task/plan.js';

const MAX_CHARACTERS = 1_000_000;

/** In a file that a person wrote, a misspelt `dependsOn` must not pass as no dependency. */
const PlanFile = z.strictObject({
  ...Plan.shape,
  subtasks: z.array(z.strictObject(Subtask.shape)).min(1),
  permissions: z.array(z.strictObject(Permission.shape)).default([]),
});

/** Where YAML needs real spaces: the indentation, and after a dash or a key. Prose keeps its no-break spaces. */
const LINE_START = /^(?:[ \u00A0]|-(?=[ \u00A0]))*(?:\w+:[ \u00A0]+)?/gm;

/** `notes` is the Markdown that a person wrote below the front matter. */
export function parsePlanFile(
  text: string,
): { ok: true; plan: Plan; notes?: string } | { ok: false; problems: string[] } {
  if (text.length > MAX_CHARACTERS)
    return { ok: false, problems: [`It is longer than ${MAX_CHARACTERS} characters, which is the limit.`] };
  if (text.includes('\0')) return { ok: false, problems: ['It is not UTF-8 text. Save it as UTF-8.'] };
  const lines = text.replace(LINE_START, (start) => start.replaceAll('\u00A0', ' ')).split('\n');
  const opening = lines.findIndex((line) => line.trim() !== '');
  const first = lines[opening]?.trim() ?? '';
  if (first.startsWith('```'))
    return { ok: false, problems: ['It is inside a Markdown code fence. Remove the fence.'] };
  if (!first.startsWith('---'))
    return { ok: false, problems: ['It has no front matter. The plan goes between two lines of ---, at the top.'] };
  if (!/^-+\s*(ya?ml)?$/i.test(first))
    return { ok: false, problems: ['Its first line must be ---: only YAML front matter is allowed.'] };

  const closing = lines.findIndex((line, at) => at > opening && /^-{3,}\s*$/.test(line));
  // Blank lines stand in for the opening, so that problems name the file's own line numbers.
  const matter = lines.slice(0, closing < 0 ? undefined : closing).map((line, at) => (at > opening ? line : ''));
  if (matter.every((line) => line.trim() === ''))
    return { ok: false, problems: ['Its front matter is empty. The plan goes between the first two lines of ---.'] };
  const result = readYaml(`${matter.join('\n')}\n`, { schema: PlanFile, whole: 'the plan', show });
  const [notes = ''] = lines
    .slice(matter.length + 1)
    .join('\n')
    .split(DRAWN);
  return result.ok ? { ok: true, plan: result.value, notes: notes.trim() || undefined } : result;
}

function show(path: Path): string {
  const key = path.at(-1);
  if (typeof key !== 'string') return toDotPath(path);
  return path.length > 1 ? `"${key}" in ${toDotPath(path.slice(0, -1))}` : `"${key}"`;
}
