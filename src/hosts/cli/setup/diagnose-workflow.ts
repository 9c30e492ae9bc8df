import { SHARED_NAMES, shortForms } from '../../../commands/table.js';
import type { Config } from '../../../config/schema.js';
import { unmetNeeds, type CheckoutNeed } from './checkout-needs.js';
import { diagnoseAccess, writtenKeys } from './diagnose-access.js';
import { diagnoseTriggers, diagnoseVerifying } from './diagnose-triggers.js';
import { either, note, problem, type Diagnostic } from './diagnostic.js';
import {
  actionStepsIn,
  checkoutsBefore,
  onlyVerifies,
  parseWorkflow,
  PLACEHOLDER,
  type ActionStep,
  type Workflow,
} from './workflow.js';

const DEFAULT_TIMEOUT = 360;
/** GitHub's Ubuntu image has the other toolchains. */
const NOT_ON_RUNNER = ['pnpm', 'bun', 'uv', 'poetry', 'bundle', 'redis-server'];
const LABEL_TEST = /github\.event\.(?:label\.name\s*==|issue\.labels\.\*\.name\s*,)\s*'((?:[^']|'')*)'/gi;

const PERMISSIONS = [
  { scope: 'contents', level: 'write' },
  { scope: 'issues', level: 'write' },
  { scope: 'pull-requests', level: 'write' },
  { scope: 'statuses', level: 'write', onlyFor: "the pull request's status", workOnly: true },
  { scope: 'actions', level: 'read', onlyFor: 'reading failed CI' },
  { scope: 'actions', level: 'write', onlyFor: 'going on at once after the time limit', workOnly: true },
];

/** `config` is absent when it does not parse. `programs` are those that set-up and the checks need. */
export function diagnoseWorkflow(
  text: string,
  config: Config | undefined,
  programs: readonly string[],
  needs: readonly CheckoutNeed[] = [],
): Diagnostic[] {
  const workflow = parseWorkflow(text);
  if (typeof workflow === 'string') return [problem(`${workflow}. Correct it, or compare it with the template.`)];
  const all = actionStepsIn(workflow);
  const uses = all.filter(({ stage }) => stage !== 'verify');
  const workers = uses.filter(({ stage }) => stage !== 'listen');
  const always = [
    ...(all.some(({ step }) => PLACEHOLDER.test(step.uses))
      ? [problem("`OWNER` is a placeholder. Replace it with the Action's owner in each `uses`.")]
      : []),
    ...all.flatMap((use) => (use.stage === 'verify' ? diagnoseVerifying(use, workflow) : [])),
  ];
  if (onlyVerifies(text)) return [...always, ...(config ? all.flatMap((use) => runner(use, config, programs)) : [])];
  if (workers.length === 0)
    return [problem('No step runs the Action with `stage: work` or `all`. Add the `work` job of the template.')];
  return [
    ...always,
    ...diagnoseTriggers(workflow),
    ...laterCommands(text),
    ...uses.flatMap((use) => permissions(use, workflow)),
    ...workers.flatMap((use) => [
      ...checkout(use),
      ...unmetNeeds(use, needs),
      ...concurrency(use),
      ...failureStep(use),
      ...writtenKeys(use),
    ]),
    ...(config ? uses.flatMap((use) => label(use, config)) : []),
    ...(config
      ? workers.flatMap((use) => [...diagnoseAccess(use, workflow, config), ...runner(use, config, programs)])
      : []),
  ];
}

function laterCommands(text: string): Diagnostic[] {
  const long = SHARED_NAMES.filter((name) => !shortForms(true, text).some((short) => short === name));
  if (long.length === 0) return [];
  const commands = long.map((name) => `/${name}`);
  return [
    note(
      `It does not name ${either(commands)}, so only the form \`/ai-al-gaib ${long[0] ?? ''}\` works. The template has the short forms.`,
    ),
  ];
}

function permissions({ name, job, step, stage }: ActionStep, workflow: Workflow): Diagnostic[] {
  // `permissions` applies only to the workflow's own token, not to an App's or a personal one.
  const token = step.with?.['github-token'];
  if (step.with?.['app-id'] ?? (token && !/github\.token|secrets\.GITHUB_TOKEN\b/i.test(token))) return [];
  const granted = job.permissions ?? workflow.permissions ?? {};
  return PERMISSIONS.flatMap(({ scope, level, onlyFor, workOnly }) => {
    const has = typeof granted === 'string' ? granted.replace(/-all$/, '') : granted[scope];
    if (has === 'write' || has === level || (workOnly && stage === 'listen')) return [];
    const fix = `Add \`${scope}: ${level}\` to \`jobs.${name}.permissions\`.`;
    return onlyFor
      ? note(`The token has no permission for ${onlyFor}. ${fix}`)
      : problem(`The token cannot write ${scope}. ${fix}`);
  });
}

function checkout(use: ActionStep): Diagnostic[] {
  const { name } = use;
  const keepsToken = problem(
    `The checkout in job \`${name}\` leaves the token on disk. Add \`persist-credentials: false\` to it.`,
  );
  const takesPull = note(
    `On a review, job \`${name}\` checks out the pull request, and later steps read its files outside the sandbox. Add \`ref: \${{ github.event.repository.default_branch }}\` to the checkout.`,
  );
  return checkoutsBefore(use).flatMap(({ with: inputs }) => [
    ...(inputs?.['persist-credentials']?.toLowerCase() === 'false' ? [] : [keepsToken]),
    ...((inputs?.ref ?? inputs?.repository) ? [] : [takesPull]),
  ]);
}

function failureStep({ name, job, stage }: ActionStep): Diagnostic[] {
  if (stage !== 'work' || job.steps.some((step) => step.with?.stage === 'failed')) return [];
  return [
    note(
      `If a step before the Action fails, the command gets no answer. End job \`${name}\` with the template's \`stage: failed\` step.`,
    ),
  ];
}

function concurrency({ name, job, step, stage }: ActionStep): Diagnostic[] {
  if (stage !== 'work' || job.concurrency) return [];
  const group = `ai-al-gaib-${step.with?.task ?? '${{ matrix.task }}'}`;
  return [problem(`Two runs could work on one task at once. Add \`concurrency: ${group}\` to job \`${name}\`.`)];
}

function label({ name, job, step }: ActionStep, config: Config): Diagnostic[] {
  const tested = [...`${job.if}\n${step.if}`.matchAll(LABEL_TEST)].map(([, text = '']) => text.replaceAll("''", "'"));
  if (tested.length === 0 || tested.some((text) => text.toLowerCase() === config.label.toLowerCase())) return [];
  return [
    problem(
      `Job \`${name}\` waits for the label ${either(tested)}, but the config's \`label\` is \`${config.label}\`. Make them the same.`,
    ),
  ];
}

function runner({ name, job }: ActionStep, { limits, sandbox }: Config, programs: readonly string[]): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  const machine = JSON.stringify(job['runs-on'] ?? '');
  if (sandbox.enabled && /"(macos|windows)/i.test(machine))
    diagnostics.push(problem(`The sandbox needs Linux. Give job \`${name}\` \`runs-on: ubuntu-24.04\`.`));
  const timeout = Number(job['timeout-minutes'] ?? DEFAULT_TIMEOUT);
  if (timeout <= limits.runMinutes) {
    diagnostics.push(
      note(
        `GitHub ends job \`${name}\` after ${timeout} minutes, before a long run can stop in good order. Set its \`timeout-minutes\` above \`limits.runMinutes\` (${limits.runMinutes}).`,
      ),
    );
  }
  const steps = job.steps.map(({ uses, run }) => `${uses} ${run}`).join('\n');
  for (const program of machine.startsWith('"ubuntu-') ? programs : []) {
    if (
      NOT_ON_RUNNER.includes(program) &&
      !new RegExp(`\\b(${program === 'bundle' ? 'ruby' : program}|corepack|mise|asdf)\\b`).test(steps)
    )
      diagnostics.push(note(`No step of job \`${name}\` seems to install \`${program}\`. Add one before the Action.`));
  }
  return diagnostics;
}
