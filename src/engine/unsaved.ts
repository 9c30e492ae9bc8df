// When the record cannot be written, as much is saved as can be, and the task waits for a person.
import { unsavedPrefix } from '../conversation/conversation.js';
import { blockedFiles, blockedSecrets } from '../git/push-protection.js';
import { cannotWrite } from '../messages/unsaved.js';
import { TaskRecord, type RecordRejected } from '../record/record.js';
import { statusOf, type Worked } from '../state/state.js';
import type { Lock } from '../task/lock.js';
import type { Run } from '../task/run.js';
import type { Engine } from './engine.js';
import type { Host } from './host.js';

/** GitHub names only a few secrets at a time. */
const MOST_TRIES = 3;

/** Resolves to the comment, and to the record as it is on the server, if that can be known. */
export async function afterRefusal(
  { host, record, worktrees }: Engine,
  lock: Lock,
  refusal: RecordRejected,
): Promise<{ problem: string; saved?: TaskRecord<Worked> }> {
  const detail = host.redactor.line(refusal.message);
  const secrets = blockedSecrets(detail);
  const stop = { kind: 'unsaved', detail: secrets ? 'Push protection refused it.' : detail } as const;
  await worktrees.close();
  record.note({ type: 'stopped', stop });
  record.note({ type: 'released' });

  const files = await saveWithout(record, detail);
  const reopened = files ? undefined : await reopen(host, record.state.kind);
  const lost = record.state.runs.slice(record.savedRuns);
  const isNew = !files && (reopened ? statusOf(reopened.state) === 'none' : !record.head);
  const problem = cannotWrite(host.conversation.links(undefined), {
    detail,
    secrets,
    runs: lost.length,
    files: files ?? [],
    isNew,
  });
  // The comment holds the next run back even if no push at all gets through.
  await host.conversation.post(unsavedPrefix(host.key) + lock.id, problem).catch(() => undefined);
  if (files) return { problem, saved: record };
  return { problem, saved: reopened && (await saveStop(reopened, stop.detail, lost)) ? reopened : undefined };
}

/** Resolves to the files that had to be given up; undefined when that was not enough. */
async function saveWithout(record: TaskRecord<Worked>, first: string): Promise<string[] | undefined> {
  const dropped: string[] = [];
  for (let detail = first, tries = 0; tries < MOST_TRIES; tries++) {
    const paths = blockedFiles(detail);
    if (!record.dropFiles(paths)) return undefined;
    dropped.push(...paths);
    const refused = await record.save().then(() => undefined, String);
    if (refused === undefined) return dropped;
    detail = refused;
  }
  return undefined;
}

async function reopen(host: Host, kind: Worked['kind']): Promise<TaskRecord<Worked> | undefined> {
  const opened = await TaskRecord.open(host, host.key, kind, host.config.timezone).catch(() => undefined);
  return opened?.ok ? opened.record : undefined;
}

/** Saves nothing that anyone wrote: only the stop, and what the `lost` runs have cost. */
export function saveStop(record: TaskRecord<Worked>, detail: string, lost: readonly Run[] = []): Promise<boolean> {
  const runs = lost.map((run) => ({
    ...run,
    refusedHosts: [],
    failure: undefined,
    result: undefined,
    work: undefined,
  }));
  if (runs.length > 0) record.note({ type: 'spending', runs });
  record.note({ type: 'stopped', stop: { kind: 'unsaved', detail } });
  return record.append({ type: 'released' }).then(
    () => true,
    () => false,
  );
}
