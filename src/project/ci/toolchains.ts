import { TOOL_TITLES, type Toolchains } from '../../change/terms.js';
import type { ProjectFiles } from '../stacks/files.js';
import { plainVersion, versionIn, type Tool } from '../stacks/versions.js';
import type { CiStep } from './steps.js';

const ACTIONS: [Tool, RegExp][] = [
  ['node', /\/(setup-node|action)@/],
  ['python', /\/setup-(python|uv|pdm|miniconda)@/],
  ['go', /\/setup-go(-faster)?@/],
  ['java', /\/setup-java@/],
];

export const isUnstable = (rust = ''): boolean => /^(nightly|beta|miri)/.test(rust);

/** The Rust toolchain that the step makes the usual one. */
export function rustOf({ uses, with: given, run, env }: CiStep): string | undefined {
  if (!/rust.*toolchain|actions-rs\/toolchain|setup-rust/.test(uses))
    return /\brustup (?:default|override set) ["']?([^\s"';&]+)/
      .exec(run)?.[1]
      ?.replace(/^\$\{?(\w+)\}?$/, (same, name: string) => env[name] ?? same);
  // This action has a branch for each toolchain.
  const branch = /^dtolnay\/rust-toolchain@(stable|beta|nightly|miri|clippy|\d+\.[\d.]+)$/.exec(uses)?.[1];
  return given.toolchain ?? given['rust-version'] ?? given.channel ?? (branch === 'clippy' ? 'nightly' : branch);
}

async function askedBy(step: CiStep, repo: ProjectFiles): Promise<[Tool, string | undefined]> {
  const [tool] = ACTIONS.find(([, pattern]) => pattern.test(step.uses)) ?? [];
  const [, manager, named] =
    /\b(uv python (?:install|pin)|nvm install)(?: -\S+)* ["']?v?(\d[\d.]*)/.exec(step.run) ?? [];
  if (manager) return [manager.startsWith('uv') ? 'python' : 'node', named];
  if (!tool) return ['rust', plainVersion(rustOf(step), 'rust')];
  // Of several versions, the last is the one on PATH.
  const version = step.with[`${tool}-version`]?.trim().split('\n').at(-1);
  const file = step.with[`${tool}-version-file`];
  return [tool, version ? plainVersion(version, tool) : file && (await versionIn(repo, file, tool))];
}

/** The version in an official image such as `node:22-slim`. */
export function toolchainIn(image: string): Toolchains {
  const [, name, version] = /(?:^|\/)(node|python|go(?=lang)|rust)(?:lang)?:(\d[\d.]*)/.exec(image) ?? [];
  return name ? { [name]: version } : {};
}

/** The versions that a job's steps install. */
export async function toolchainsOf(steps: readonly CiStep[], repo: ProjectFiles): Promise<Toolchains> {
  const asked = await Promise.all(steps.map((step) => askedBy(step, repo)));
  // A job may add a nightly Rust for one step, after the toolchain that it tests with.
  const isLater = ([tool, version]: (typeof asked)[number], at: number): boolean =>
    isUnstable(version) && asked.slice(0, at).some(([same, first]) => same === tool && first);
  const found: Toolchains = Object.fromEntries(asked.filter((each, at) => each[1] && !isLater(each, at)));
  // rustup prefers the project's file to the machine's default.
  const pinned =
    (await versionIn(repo, 'rust-toolchain', 'rust')) ?? (await versionIn(repo, 'rust-toolchain.toml', 'rust'));
  const overrides = steps.some(({ run, with: given }) => run.includes('rustup override') || given.override === 'true');
  return pinned && !overrides ? { ...found, rust: pinned } : found;
}

/** The first of a job's versions that is not the one in use, as in `Node 18`. */
export function otherToolchain(own: Toolchains, used: Toolchains): string | undefined {
  const short = (version = ''): string => version.replace(/(\.[x*])+$/, '');
  const agree = (a: string, b: string): boolean => `${a}.`.startsWith(`${b}.`) || `${b}.`.startsWith(`${a}.`);
  const [tool, version] =
    (Object.entries(own) as [Tool, string][]).find(
      ([each, asked]) => used[each] && !agree(short(asked), short(used[each])),
    ) ?? [];
  return tool && `${TOOL_TITLES[tool]} ${version ?? ''}`;
}
