import { packageOf } from '../stacks/node.js';
import type { CiStep } from './steps.js';
import { rustOf } from './toolchains.js';

/** Actions that fetch, install, cache, report or sort pull requests. Any other may be a check. */
const PLUMBING = new RegExp(
  `^actions/(?!dependency-review|github-script)|^[^./][^/]*/(.*[/_-])?(${[
    'setup|install|cache|sccache|toolchain|rustup|checkout|login|harden-runner|mise-action',
    'upload|codecov|coveralls|test-(results?|reporter|summary)|junit-report|comment|slack|notify',
    'filter|changed-files|nx-set-shas|skip-duplicate|cancel-workflow|alls?-green',
    'labeler|assign|auto-?merge|fetch-metadata|release-drafter',
  ].join('|')})([/_-]|$)|^coverallsapp/`,
);
/** An action that is given one of these runs more than its name says. */
const RUNS = ['run', 'command', 'script', 'arguments'];

export const nameOf = ({ uses }: Pick<CiStep, 'uses'>): string => uses.replace(/@.*/, '');

export const mayBeCheck = (step: CiStep): boolean =>
  step.uses !== '' && (!PLUMBING.test(nameOf(step)) || RUNS.some((input) => step.with[input]));

export const isCheckout = (step: CiStep): boolean => /\/checkout(-action)?$/.test(nameOf(step));

/** No ref, one that only GitHub knows, or one of the stand-ins for the pull request's branch. */
const OWN_REF = /^$|«|^(refs\/heads\/)?change$|^refs\/pull\//;

/** Whether the step checks out the code of the pull request. */
export const isOwnCheckout = (step: CiStep): boolean =>
  isCheckout(step) &&
  !/^[^«]+$/.test(step.with.repository ?? '') &&
  !/\bbase[._]|default_branch/.test(step.with.ref ?? '') &&
  OWN_REF.test(step.with.ref ?? '');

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
  if (step.uses.includes('download-artifact')) return 'needs the files of another job';
  if (isCheckout(step) && !isOwnCheckout(step)) return 'needs another checkout';
  // A version that the job works out for itself is nearly always the oldest that the project supports.
  const isOther = /^(nightly|beta|miri)|[«$]/.test(rustOf(step) ?? '') || /setup-(graalvm|nsolid)/.test(step.uses);
  return isOther ? OTHER_TOOLCHAIN : undefined;
}

/** The npm package of the pnpm or Yarn that the step asks an action or Corepack for. */
export function managerOf({ uses, with: given, run }: CiStep): string | undefined {
  if (uses.startsWith('pnpm/action-setup@')) return packageOf(`pnpm@${given.version ?? ''}`);
  return packageOf(/\bcorepack (?:prepare|use|install (?:-g|--global)) (\S+)/.exec(run)?.[1] ?? '');
}
