import { z } from 'zod';
import { frontMatterOf } from '../messages/documents.js';
import { Permission, Plan, Subtask } from '../task/plan.js';

const MAX_CHARACTERS = 1_000_000;

/** In a file that a person wrote, a misspelt `dependsOn` must not pass as no dependency. */
const PlanFile = z.strictObject({
  ...Plan.shape,
  subtasks: z.array(z.strictObject(Subtask.shape)).min(1),
  permissions: z.array(z.strictObject(Permission.shape)).default([]),
});

/** A key with nothing after it is the same as no key. */
const withoutNulls = (data: unknown): unknown =>
  JSON.parse(JSON.stringify(data ?? {}, (_, value: unknown) => value ?? undefined));

export function parsePlanFile(text: string): { plan: Plan } | { problems: string[] } {
  if (text.length > MAX_CHARACTERS)
    return { problems: [`It is longer than ${MAX_CHARACTERS} characters, which is the limit.`] };
  if (text.includes('\0')) return { problems: ['It is not UTF-8 text. Save it as UTF-8.'] };
  const clean = text
    .replace(/\r\n?/g, '\n')
    .trimStart()
    .replace(/^---[ \t]+$/gm, '---');
  if (!clean.startsWith('---'))
    return { problems: ['It has no front matter. The plan goes between two lines of ---, at the top.'] };
  let data: unknown;
  try {
    data = withoutNulls(frontMatterOf(clean));
  } catch (error) {
    return {
      problems: [
        `Its front matter cannot be read: ${error instanceof Error ? error.message.split('\n', 1).join('') : ''}`,
      ],
    };
  }
  const parsed = PlanFile.safeParse(data);
  if (parsed.success) return { plan: parsed.data };
  return {
    problems: parsed.error.issues.map(({ path, message }) => `${z.core.toDotPath(path) || 'The plan'}: ${message}`),
  };
}
