import type { Service, Skipped, Source, Toolchains } from '../../../change/terms.js';
import { detectCommands } from '../../../project/detect.js';
import { CONFIG_PATH, parseConfig } from '../../../config/parse.js';
import type { Config } from '../../../config/schema.js';
import { checkoutNeeds } from './checkout-needs.js';
import { diagnoseMachine, type LocalTools } from './diagnose-machine.js';
import { diagnoseSchedule } from './diagnose-triggers.js';
import { diagnoseWorkflow } from './diagnose-workflow.js';
import { note, problem, type Diagnostic } from './diagnostic.js';
import type { Project } from './project.js';
import { serverPackages } from './toolchain-steps.js';
import { ourWorkflows } from './workflow.js';

export interface Diagnosis {
  config: Config | null;
  problems: string[];
  notes: string[];
  /** The commands that a task would use, whether configured or detected. */
  commands: { setup: string | null; checks: Record<string, string> } | null;
  /** Where each of those came from, and the parts of CI that are left out. */
  sources: { setup: Source[]; checks: Record<string, Source | undefined>; skipped: Skipped[] } | null;
  /** The servers that the sandbox starts for the checks, without their variables. */
  services: Omit<Service, 'env'>[];
  toolchains: Toolchains;
  /** The agents that can run on this machine. */
  agents: string[];
}

const MISNAMED = ['.github/ai-al-gaib.yaml', 'ai-al-gaib.yml', '.ai-al-gaib.yml'];
const NO_WORKFLOW = 'No workflow uses the Action. The terminal needs none; for GitHub, run `ai-al-gaib init`.';
const NO_CHECKS = 'No checks are set or detected, so all work will be unverified. Add `checks` to the config.';

const within = (where: string, diagnostics: readonly Diagnostic[]): Diagnostic[] =>
  diagnostics.map((diagnostic) => ({ ...diagnostic, text: `${where}: ${diagnostic.text}` }));

/** `sandboxed` is false with `--no-sandbox`, which concerns this machine and not the workflow. */
export async function diagnose(
  project: Project,
  sandboxed: boolean,
  toolsFor: (config: Config) => LocalTools,
): Promise<Diagnosis> {
  const text = await project.read(CONFIG_PATH);
  const parsed = parseConfig(text);
  const config = parsed.ok ? parsed.config : undefined;
  const commands = config && (await detectCommands(project, config));
  const programs = commands?.programs ?? [];
  const services = commands?.services ?? [];
  const installed = [...programs, ...serverPackages(services)];
  const workflows = ourWorkflows(project.workflows);
  const needs = await checkoutNeeds(project);
  const local = config && { ...config, sandbox: { ...config.sandbox, enabled: sandboxed && config.sandbox.enabled } };
  const tools = local && toolsFor(local);
  const agents = [...(tools?.roster.available.keys() ?? [])];
  const machine = tools ? await diagnoseMachine(local, programs, tools) : [];
  // With a workflow and no agent here, tasks run on GitHub, so this machine's problems are only notes.
  const elsewhere = workflows.length > 0 && agents.length === 0;

  const asNotes = machine.map(({ text }) => note(text));

  const diagnostics = [
    ...(parsed.ok ? [] : within(CONFIG_PATH, parsed.problems.map(problem))),
    ...(text === undefined ? await misnamedConfig(project) : []),
    ...workflows.flatMap(({ path, text }) => within(path, diagnoseWorkflow(text, config, installed, needs))),
    ...workflows.flatMap((file) => within(file.path, diagnoseSchedule(file, project.workflows))),
    ...(workflows.length === 0 ? [note(NO_WORKFLOW)] : []),
    ...(commands?.checks.length === 0 ? [note(NO_CHECKS)] : []),
    ...(elsewhere ? within('Only for runs from this terminal', asNotes) : machine),
    ...(config ? [] : [note('Keys, tools and the sandbox depend on the config. Correct it, then run this again.')]),
  ];
  const texts = (wanted: Diagnostic['severity']): string[] => [
    ...new Set(diagnostics.filter(({ severity }) => severity === wanted).map(({ text }) => text)),
  ];
  return {
    config: local ?? null,
    problems: texts('problem'),
    notes: texts('note'),
    commands: commands
      ? {
          setup: commands.setup ?? null,
          checks: Object.fromEntries(commands.checks.map(({ name, command }) => [name, command])),
        }
      : null,
    sources: commands
      ? {
          setup: commands.setupSources ?? [],
          checks: Object.fromEntries(commands.checks.map(({ name, source }) => [name, source])),
          skipped: commands.skipped ?? [],
        }
      : null,
    services: services.map(({ name, source, image, port }) => ({ name, source, image, port })),
    toolchains: commands?.toolchains ?? {},
    agents,
  };
}

async function misnamedConfig(project: Project): Promise<Diagnostic[]> {
  const texts = await Promise.all(MISNAMED.map((path) => project.read(path)));
  return MISNAMED.filter((_, at) => texts[at] !== undefined).map((path) =>
    problem(`${path} is never read. Rename it to ${CONFIG_PATH}.`),
  );
}
