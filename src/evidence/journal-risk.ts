import type { Change } from '../change/change.js';
import { isWorkflow, JOURNAL_ATTRIBUTES } from '../change/files.js';
import type { Repository } from '../git/repository.js';
import { ignoredIn } from '../git/trees.js';
import { readText } from '../project/stacks/files.js';
import { callsOf } from './commands-run.js';
import { filesAt } from './terms.js';

const READS_ANY_FILE =
  /\b(prettier|dprint|oxfmt|deno fmt|(md|markdown)lint[\w-]*|mdformat|pymarkdown|remark|textlint|vale|lychee|codespell|cspell|typos|misspell|pre-commit|editorconfig-checker|eclint|reuse|check-manifest|ls-lint|ls-files|super-linter|megalinter)(?![a-z\d])|\*\S*\bmd\b|\.ai-al-gaib/;

const OTHER_CI =
  /^(\.circleci\/config|\.gitlab-ci|\.travis|azure-pipelines|\.buildkite\/pipeline|\.drone|\.woodpecker)\.ya?ml$/;
const HOOKS = '.pre-commit-config.yaml';
/** A line of a workflow that may be a command, or a line of one. */
const STEP = /^\s*(?:- +)?(?:(?:run|uses|command|script): +|(?![\w-]+:|#))["']?([a-z.].*?)["']?\s*$/;
const MOST_WORKFLOWS = 100;

/**
 * Whether our checks, or any step of the repository's CI, may read Markdown files anywhere in the tree. A file that is
 * ignored and tracked all the same fails some CI too. `folder` is where the journals would go.
 */
export async function mayFailOnJournals(
  repository: Repository,
  { head, terms }: Change,
  folder: string,
): Promise<boolean> {
  const ours = [JOURNAL_ATTRIBUTES, `${folder}/plan.journal.md`, `${folder}/results/01.md`];
  if ((await ignoredIn(repository, head, ours)).length > 0) return true;
  const project = await filesAt(repository, head);
  // pre-commit.ci runs these hooks with no workflow.
  const hooks = await readText(project, HOOKS);
  if (/^ci:/m.test(hooks) || READS_ANY_FILE.test(hooks.replaceAll('pre-commit', ''))) return true;
  const workflows = project.files.filter((path) => isWorkflow(path) || OTHER_CI.test(path)).slice(0, MOST_WORKFLOWS);
  const texts = await Promise.all(workflows.map((path) => readText(project, path)));
  const steps = texts.flatMap((text) => text.split('\n')).flatMap((line) => STEP.exec(line.slice(0, 500))?.[1] ?? []);
  const commands = [...terms.checks.map(({ command }) => command), ...steps];
  const calls = await callsOf(repository, head, commands);
  return [...commands, ...calls.map(({ line }) => line)].some((line) => READS_ANY_FILE.test(line));
}
