// Tasks that all add a line to the end of one file, and so conflict.
import { scenario } from '../world/scenario.js';
import type { Act, PullPage, Run, World, WorldOptions } from '../world/world.js';
import { planAndApprove, plans, subtask, SUCCESS } from './sample.js';

export const KEEPS_BOTH = "sed -i '/^<<<<<<<\\|^=======\\|^>>>>>>>/d' list.txt";
export const LIST: WorldOptions = {
  token: { permissions: { actions: 'write' } },
  files: { 'list.txt': 'start\n' },
  config: { checks: { test: 'test -f list.txt' } },
};

function addsToList({ subtask: id = '', briefing }: Run): Act {
  const line = id.startsWith('repair') ? 'mended' : (/item-\w+/.exec(briefing)?.[0] ?? '');
  return { shell: id.startsWith('merge') ? KEEPS_BOTH : `echo ${line} >>list.txt`, answer: SUCCESS };
}

export const LISTERS = { planner: plans([subtask('add', { files: ['list.txt'] })]), executor: addsToList };

export async function withPulls(items: string[], options: WorldOptions = {}) {
  const world = await scenario({ ...LIST, ...options });
  world.script(LISTERS);
  const issues = items.map((item) => world.openIssue({ title: `Add item-${item}` }));
  for (const issue of issues) await planAndApprove(issue);
  return { world, issues, pulls: issues.map(({ pull }) => pull!) };
}

export const failsCi = (world: World, { headSha: sha }: Pick<PullPage, 'headSha'>, event = 'pull_request') =>
  world.github.failCi(sha, { event, job: 'lint', log: '##[error]list.txt is not mended' });
