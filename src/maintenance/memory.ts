import * as z from 'zod';
import { refusalOf, type Git, type RefUpdate } from '../git/remote.js';
import { commitFiles } from '../record/store.js';
import { Figures, noFigures } from '../state/figures.js';
import { Hearing } from '../task/inbox.js';

const REF = 'refs/ai-al-gaib/sweep';
const FILE = 'sweep.json';

/** What one sweep leaves for the next, so that none reads old tasks again. Stored: add optional fields only. */
const Memory = z.object({
  v: z.literal(1).default(1),
  /** On GitHub's clock. Nothing older is looked at. The first sweep sets it, so that older commands are not carried out. */
  since: z.string().optional(),
  /** What happened in the second of `since`, and has been seen. */
  seen: z.array(z.string()).default([]),
  /** Since when sweeps have looked for commands under a shared name, and in reviews. */
  hearing: Hearing.optional(),
  /** Commands that a work job was started for, and that no record shows as handled yet. */
  waiting: z.array(z.object({ key: z.string(), cause: z.string().optional(), tries: z.number() })).default([]),
  /** Heads of our pull requests, each with the tip of its base, that were found to merge cleanly. */
  mergeable: z.array(z.string()).default([]),
  /** Branches of ended tasks. Each may be deleted while it is still at `head`. */
  branches: z.array(z.object({ branch: z.string(), head: z.string(), ended: z.string() })).default([]),
  /** Of ended tasks. */
  figures: Figures.default(noFigures),
  /** What the last rounds whose pull request was closed have added to `figures`, in case it is reopened. */
  closed: z.array(z.object({ key: z.string(), round: z.number(), figures: Figures })).default([]),
  dashboard: z.object({ issue: z.number(), hash: z.string() }).optional(),
  /** The issue that says that the config is broken, while it is. */
  brokenConfig: z.object({ issue: z.number(), hash: z.string() }).optional(),
});
export type Memory = z.infer<typeof Memory>;

export async function loadMemory({
  repository,
  remote,
}: Git): Promise<{ memory: Memory; save: (also: readonly RefUpdate[]) => Promise<string | undefined> }> {
  const head = (await remote.fetchTips([`${REF}*`])).get(REF);
  const parsed = Memory.safeParse(JSON.parse((head && (await repository.file(head, FILE))) ?? '{}'));
  if (!parsed.success)
    throw new Error(`${REF} cannot be read, and was left untouched. Use a newer release, or delete that ref.`);
  const memory = parsed.data;
  const before = JSON.stringify(memory);
  /** Resolves to why it could not be saved. */
  const save = async (also: readonly RefUpdate[]): Promise<string | undefined> => {
    const now = JSON.stringify(memory);
    if (now === before && also.length === 0) return undefined;
    const to = await commitFiles(repository, head, { [FILE]: `${now}\n` }, 'sweep');
    const result = await remote.push([{ ref: REF, from: head, to }, ...also]);
    return refusalOf(result);
  };
  return { memory, save };
}
