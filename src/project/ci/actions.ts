import { packageOf } from '../stacks/node.js';
import type { CiStep } from './jobs.js';
import { rustOf } from './toolchains.js';

/** Actions that fetch, install, cache or report. Any other may be a check, so skipping it is worth a word. */
const PLUMBING =
  /^actions\/(?!dependency-review)|setup|install|cache|toolchain|upload|harden-runner|filter|changed-files|rustup|codecov|coveralls|mise-action/i;

export const mayBeCheck = ({ uses }: CiStep): boolean => uses !== '' && !PLUMBING.test(uses);

/** No ref, one that only GitHub knows, or one of the stand-ins for the pull request's branch. */
const OWN_REF = /^$|«|^(refs\/heads\/)?change$|^refs\/pull\//;

/** Whether the step checks out the code of the pull request. */
export const isOwnCheckout = ({ uses, with: given }: CiStep): boolean =>
  uses.startsWith('actions/checkout@') &&
  !/^[^«]+$/.test(given.repository ?? '') &&
  !/\bbase[._]|default_branch/.test(given.ref ?? '') &&
  OWN_REF.test(given.ref ?? '');

export const OTHER_TOOLCHAIN = 'needs another toolchain';

/** Whether the step adds a Rust target for another platform, which the job's own scripts then probably use. */
export function addsTarget({ uses, with: given, run }: CiStep): boolean {
  const targets = /toolchain|setup-rust/.test(uses)
    ? (given.targets ?? given.target)
    : /\brustup target add (.*)/.exec(run)?.[1];
  return /\w-\w/.test(targets?.replace('x86_64-unknown-linux-gnu', '') ?? '');
}

/** Why nothing that comes after this step can run here. */
export function stopOf(step: CiStep): string | undefined {
  const { uses } = step;
  if (uses.includes('download-artifact')) return 'needs the files of another job';
  if (uses.startsWith('actions/checkout@') && !isOwnCheckout(step)) return 'needs another checkout';
  return /^(nightly|beta|miri)/.test(rustOf(step) ?? '') || /setup-(graalvm|nsolid)/.test(uses)
    ? OTHER_TOOLCHAIN
    : undefined;
}

/** The npm package of the pnpm or Yarn that the step asks an action or Corepack for. */
export function managerOf({ uses, with: given, run }: CiStep): string | undefined {
  if (uses.startsWith('pnpm/action-setup@')) return packageOf(`pnpm@${given.version ?? ''}`);
  return packageOf(/\bcorepack (?:prepare|use|install (?:-g|--global)) (\S+)/.exec(run)?.[1] ?? '');
}
