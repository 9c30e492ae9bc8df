import { branchRef } from '../../git/ref-name.js';
import { Remote } from '../../git/remote.js';
import { figuresText, moneyText } from '../../messages/dashboard.js';
import { paragraphs, spendLine, table } from '../../messages/format.js';
import { loadStates } from '../../record/load.js';
import { addTask, noFigures } from '../../state/figures.js';
import { addMoney, moneyOfRecord, noMoney, type Money, type Sum } from '../../state/money.js';
import { currentEvidence } from '../../state/standing.js';
import { spentIn, statusOf, type Worked } from '../../state/state.js';
import { newTask } from '../../state/task.js';
import { spendOf } from '../../task/budget.js';
import { EVENTS_FILE, RECORDS } from '../../task/files.js';
import { BRANCH_FOLDER } from '../../task/target.js';
import { inline } from '../../text/escape.js';
import { inRepository, type Local, type Printed } from './local.js';
import { plain } from './terminal/plain.js';
import { resultOf, spentJson } from './terminal/result.js';

const DAY_MS = 86_400_000;

/** Newest first. A record that cannot be read is named, and otherwise left alone. */
export async function readAll(local: Local, remote: Remote): Promise<Worked[]> {
  const tips = [...(await remote.tips([`${RECORDS}*`]))];
  const sizes = await local.repository.sizes(tips.map(([, commit]) => `${commit}:${EVENTS_FILE}`));
  for (const [at, [ref]] of tips.entries()) if (sizes[at] === undefined) await remote.fetch(ref);
  const states = await loadStates(local.repository, tips, (line) => process.stderr.write(`${line}\n`));
  return states
    .filter((state) => state.kind !== 'chore')
    .filter((state) => statusOf(state) !== 'none')
    .sort((a, b) => b.updated.localeCompare(a.updated));
}

const titleOf = (state: Worked): string | undefined =>
  (state.kind === 'task' ? state.round : state.asked)?.request?.title;

/** Programs rely on this. `dollars` and `billed` are null where no run could be priced. */
const costJson = ({ runs, unpriced, estimated, dollars, billed }: Sum): object => ({
  runs,
  dollars: runs > unpriced ? dollars : null,
  billed: runs > unpriced ? billed : null,
  unpriced,
  estimated,
});

const moneyJson = ({ months, agents, merged }: Money): object => ({
  months: Object.entries(months).map(([month, sum]) => ({ month, ...costJson(sum) })),
  agents: Object.entries(agents).map(([agent, sum]) => ({ agent, ...costJson(sum) })),
  merged: merged.map(({ cost, ...pull }) => ({ ...pull, ...costJson(cost) })),
});

export const list = (): Promise<Printed> =>
  inRepository(async (local) => {
    const states = await readAll(local, new Remote(local.repository, local.root));
    const tasks = states.map((state) => ({
      ...resultOf(state.kind === 'task' ? state : newTask(state.key)),
      ...spentJson(state),
      status: statusOf(state),
      title: titleOf(state),
      updated: state.updated,
    }));
    const figures = states.reduce(addTask, noFigures());
    const money = states.reduce((sum, state) => addMoney(sum, moneyOfRecord(state)), noMoney());
    const rows = states.map((state) => [
      state.key,
      statusOf(state),
      (state.kind === 'task' && currentEvidence(state)?.verdict) || '-',
      state.updated.slice(0, 10),
      spendLine(spendOf(spentIn(state))),
      inline(titleOf(state) ?? '', 60),
    ]);
    const text =
      rows.length > 0
        ? plain(
            paragraphs(
              table(['Task', 'Status', 'Verdict', 'Updated', 'Spent', 'Request'], rows),
              figuresText(figures),
              moneyText(money),
              'The costs cover every round, inspection and question whose record is in this repository.',
            ),
          )
        : 'No tasks yet.';
    return { value: { tasks, figures: { ...figures, money: undefined }, money: moneyJson(money) }, text };
  });

export const cleanup = (days: number): Promise<Printed> =>
  inRepository(async (local) => {
    const remote = new Remote(local.repository, local.root);
    const [states, tips] = await Promise.all([readAll(local, remote), remote.tips([branchRef(`${BRANCH_FOLDER}/*`)])]);
    const deleted: { branch: string; commit: string }[] = [];
    const kept: { branch: string; reason: string }[] = [];
    for (const state of states.filter((each) => each.kind === 'task')) {
      const branch = state.round.onto.name;
      const commit = tips.get(`refs/heads/${branch}`);
      const ended = ['delivered', 'cancelled', 'done'].includes(statusOf(state)) && !state.lock;
      if (!commit || !ended || Date.now() - Date.parse(state.updated) < days * DAY_MS) continue;
      const ours = new Set(state.round.work?.commits);
      const unique = await local.ask('rev-list', commit, '--not', `--exclude=${branch}`, '--branches');
      if (unique?.split('\n').some((sha) => sha && !ours.has(sha)) ?? true) {
        kept.push({ branch, reason: "it holds a person's commits that are on no other branch" });
        continue;
      }
      const result = await remote.push([{ ref: `refs/heads/${branch}`, from: commit, to: undefined }]);
      if (result.outcome === 'pushed') deleted.push({ branch, commit });
      else kept.push({ branch, reason: 'it is checked out, or git refused' });
    }
    const lines = [
      ...deleted.map(
        ({ branch, commit }) => `Deleted ${branch} (was ${commit.slice(0, 12)}). Its record can rebuild it.`,
      ),
      ...kept.map(({ branch, reason }) => `Kept ${branch}: ${reason}.`),
    ];
    return { value: { deleted, kept }, text: lines.join('\n') || 'Nothing to clean up.' };
  });
