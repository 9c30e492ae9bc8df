import type { Config } from '../config/schema.js';
import type { GitHub } from '../github/api/api.js';
import { expecting } from '../github/api/errors.js';
import { asTask, type Loaded } from '../state/replay.js';
import type { State } from '../state/state.js';
import { issueKey } from '../task/target.js';

const HOURS: Record<string, number> = { h: 1, d: 24, w: 168 };

/** 'run': its period is over. 'finish': a run died between finding something and having it planned. */
export async function choreStep(
  github: GitHub,
  { every }: Config['maintenance'][number],
  state: State,
  load: (key: string) => Promise<Loaded>,
): Promise<'run' | 'finish' | undefined> {
  const chore = state.kind === 'chore' ? state.last : undefined;
  if (!chore) return 'run';
  if (chore.output !== undefined && !chore.issue) return 'finish';
  const isOver = (since: string): boolean =>
    Date.now() - Date.parse(since) >= parseInt(every) * (HOURS[every.slice(-1)] ?? 0) * 3_600_000;
  if (!chore.issue) return isOver(chore.at) ? 'run' : undefined;

  const loaded = asTask(await load(issueKey(chore.issue)));
  if (!loaded.ok) return undefined;
  const { updated, round } = loaded.state;
  // The period starts again when its task ends, so that a closed pull request does not come straight back.
  const over = isOver(chore.at) && (round.stage === 'new' || isOver(updated));
  if (round.stage === 'ended') return over ? 'run' : undefined;
  if (round.stage !== 'new' && !over) return undefined;
  const isOpen = (await github.issue(chore.issue).catch(expecting(404, 410)))?.state === 'open';
  if (isOpen) return round.stage === 'new' && !updated ? 'finish' : undefined;
  return over && !round.pull ? 'run' : undefined;
}
