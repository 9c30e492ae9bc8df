import { WORKFLOW } from '../../../change/files.js';
import { CONFIG_PATH } from '../../../config/parse.js';
import type { ProjectFiles } from '../../../project/stacks/files.js';
import { note, type Diagnostic } from './diagnostic.js';
import { actionStepsIn, checkoutsBefore, parseWorkflow, type ActionStep } from './workflow.js';

/** An input that actions/checkout must be given, so that jobs find what the project uses. */
export interface CheckoutNeed {
  input: 'submodules' | 'lfs' | 'fetch-depth';
  value: string;
  /** What the project uses, and the file that shows it. */
  what: string;
  file: string;
}

/** Other values that will do. `submodules: true` leaves out nested ones, which most projects do not have. */
const ALSO: Partial<Record<CheckoutNeed['input'], string>> = { submodules: 'true' };

const BUILD_FILE =
  /^([^/]+\/){0,2}(package\.json|pyproject\.toml|setup\.(py|cfg)|(GNU)?[Mm]akefile|[Jj]ustfile|Rakefile|CMakeLists\.txt|Cargo\.toml|build\.(rs|gradle(\.kts)?)|pom\.xml|[^/]+\.sh)$/;
/** Commands and build plugins that work out a version from the tags. */
const USES_TAGS =
  /\bgit["', ]+describe\b|setuptools[-_]scm|hatch-vcs|versioneer|versioningit|dunamai|(poetry|uv)-dynamic-versioning|axion-release|git-version|jgitver/;

export async function checkoutNeeds(project: ProjectFiles): Promise<CheckoutNeed[]> {
  const first = async (isCandidate: (path: string) => boolean, sign: Pick<RegExp, 'test'>) => {
    for (const path of project.files.filter(isCandidate))
      if (sign.test(((await project.read(path)) ?? '').replace(/(^|\s)#.*/g, ''))) return path;
    return undefined;
  };
  const [submodules, lfs, ci, build] = await Promise.all([
    first((path) => path === '.gitmodules', /\[submodule/i),
    first((path) => /(^|\/)\.gitattributes$/.test(path), /\sfilter=lfs\b/),
    first((path) => WORKFLOW.test(path), { test: checksWithHistory }),
    first((path) => path === CONFIG_PATH || BUILD_FILE.test(path), USES_TAGS),
  ]);
  const needs = [
    { input: 'submodules', value: 'recursive', what: 'submodules', file: submodules },
    { input: 'lfs', value: 'true', what: 'Git LFS files', file: lfs },
    { input: 'fetch-depth', value: '0', what: 'tags and history', file: ci ?? build },
  ] as const;
  return needs.flatMap(({ file, ...need }) => (file ? { ...need, file } : []));
}

/** Whether this is a workflow of the project's own that gets tags or history to check a pull request. */
function checksWithHistory(text: string): boolean {
  const workflow = parseWorkflow(text);
  if (typeof workflow === 'string' || !('pull_request' in workflow.on) || actionStepsIn(workflow).length > 0)
    return false;
  return Object.values(workflow.jobs)
    .flatMap(({ steps }) => steps)
    .some(
      ({ with: inputs, run }) =>
        inputs?.['fetch-depth'] === '0' ||
        inputs?.['fetch-tags']?.toLowerCase() === 'true' ||
        /\bgit fetch\b.* --(unshallow|tags)\b/.test(run) ||
        USES_TAGS.test(run),
    );
}

export function unmetNeeds(use: ActionStep, needs: readonly CheckoutNeed[]): Diagnostic[] {
  const checkouts = checkoutsBefore(use);
  const isMet = ({ input, value }: CheckoutNeed): boolean =>
    checkouts.some(({ with: inputs }) => {
      const given = inputs?.[input]?.trim().toLowerCase() ?? '';
      return given === value || given === ALSO[input] || given.includes('${{');
    });
  const where = checkouts.length > 0 ? 'its checkout' : 'an `actions/checkout` step before the Action';
  return needs
    .filter((need) => !isMet(need))
    .map(({ input, value, what, file }) =>
      note(
        `Job \`${use.name}\` does not fetch ${what}, which \`${file}\` calls for. Add \`${input}: ${value}\` to ${where}.`,
      ),
    );
}
