// What the checks need of the machine, beside programs.
import { ALL_TOOLS, type Check, type Service, type Skipped, type Toolchains } from '../../change/terms.js';
import type { Ci } from '../ci/read.js';
import type { ProjectFiles } from '../stacks/files.js';
import type { Stack } from '../stacks/toolchain.js';
import { versionInFolders } from '../stacks/versions.js';

/** A check from CI gets the servers of its job. One from the config or a manifest gets those of CI's main tests. */
export function servicesFor(checks: readonly Check[], ci: Ci | undefined): Service[] {
  const files = new Set(checks.flatMap(({ source }) => (source && !source.job ? source.file : [])));
  return [
    ...(checks.some(({ source }) => source?.job) ? (ci?.services ?? []) : []),
    ...[...files].flatMap((file) => ci?.mainServices.map((service) => ({ ...service, source: { file } })) ?? []),
  ];
}

/** The versions that CI installs, and for other languages those that the project's files name. */
export async function toolchainsFor(
  repo: ProjectFiles,
  stacks: readonly Stack[],
  ci: Ci | undefined,
): Promise<Toolchains> {
  const toolchains = { ...ci?.toolchains };
  for (const tool of ALL_TOOLS.filter((each) => !toolchains[each])) {
    const folder = stacks.find(({ language }) => language === tool)?.folder ?? '.';
    const found = await versionInFolders(repo, [folder, '.'], tool);
    if (found) toolchains[tool] = found;
  }
  return toolchains;
}

/** From this release on, Go goes over to the toolchain that go.mod asks for. CI's set-up action may forbid that. */
const FIRST_GO_TO_SWITCH = 21;

export async function outgrownGo(repo: ProjectFiles, ci: Ci | undefined): Promise<Skipped[]> {
  const pinned = Number(/^1\.(\d+)/.exec(ci?.toolchains.go ?? '')?.[1]);
  const needed = pinned >= FIRST_GO_TO_SWITCH && /^go +1\.(\d+)/m.exec((await repo.read('go.mod')) ?? '')?.[1];
  const reason = 'is what CI installs, but a newer one is needed';
  return Number(needed) > pinned ? [{ source: { file: 'go.mod' }, what: `Go 1.${pinned}`, reason }] : [];
}
