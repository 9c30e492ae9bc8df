import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Repository } from '../git/repository.js';
import type { Run } from '../task/run.js';
import { compose, followUp, type Draft } from './briefing.js';
import { repairDraft, type BriefingInput } from './drafts.js';
import { likelyFiles } from './rank/likely.js';

/** Writes what the agent may read into `input.folder`, and gives the briefing with its size before any cut. */
export async function writeBriefing(
  input: BriefingInput,
  original: Draft,
  { shrink, repairs }: { shrink: number; repairs?: Run['failure'] },
): Promise<{ text: string; followUp: string; whole: number }> {
  const [answer = ''] = repairs?.answer ? await input.read([repairs.answer]) : [];
  const draft = repairs?.answer ? repairDraft(original, String(answer), repairs.detail) : original;
  const { text, files } = compose(draft, input.folder, shrink);
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(input.folder, path)), { recursive: true });
    await writeFile(join(input.folder, path), content);
  }
  const whole = Object.values(files).reduce((sum, { length }) => sum + length, draft.prompt.length);
  return { text, followUp: followUp(draft), whole: Math.max(whole, text.length) };
}

const LIKELY_FILES = 10;

/** The list is only a hint for the agent, so a failure gives an empty one. */
export const likelyFor = (repository: Repository, commit: string, text: string): Promise<string[]> =>
  likelyFiles(repository, commit, text, LIKELY_FILES).catch(() => []);
