import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { compose, type Draft } from '../briefing/briefing.js';
import { repairDraft, type BriefingInput } from '../briefing/drafts.js';
import { likelyFiles } from '../briefing/rank/likely.js';
import type { Run } from '../task/facts.js';
import type { NextTry } from '../task/retry.js';
import type { Context } from './parts.js';

const LIKELY_FILES = 10;

/** A hint for the agent, and never a reason to fail. */
export const likelyFor = ({ repository }: Context, commit: string, text: string): Promise<string[]> =>
  likelyFiles(repository, commit, text, LIKELY_FILES).catch(() => []);

/** Writes what the agent may read into a folder of its own, and gives the briefing. */
export async function brief(
  context: Context,
  write: (input: BriefingInput) => Promise<Draft>,
  turn: NextTry & { previous?: Run },
): Promise<{ folder: string; text: string; whole: number }> {
  const { task, config, prompts, log } = context;
  const folder = await mkdtemp(join(context.folder, 'read-'));
  const read = task.read.bind(task);
  let draft = await write({
    state: task.state,
    read,
    prompts,
    folder,
    language: config.language,
    warn: log.warn,
  });
  const failure = turn.repair ? turn.previous?.failure : undefined;
  if (failure?.answer) draft = repairDraft(draft, String((await read([failure.answer]))[0] ?? ''), failure.detail);
  const { text, files } = compose(draft, folder, turn.shrink);
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
  // A diff is never redacted, and its unchanged lines may hold a secret. The briefing is stored, so it is.
  const whole = Object.values(files).reduce((sum, { length }) => sum + length, draft.prompt.length);
  return { folder, text: await context.redactor.prose(text), whole: Math.max(whole, text.length) };
}
