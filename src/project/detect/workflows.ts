import { posix } from 'node:path';
import { WORKFLOW } from '../../change/files.js';
import { readText, type ProjectFiles } from '../stacks/files.js';

const OURS = /\/ai-al-gaib\.ya?ml$/i;
const VERIFIES = /^[^#\n]*\bstage: *['"]?verify\b/im;

/**
 * The workflows that say how the project is checked. GitHub runs none in a subfolder, so one that `stage: verify` has
 * replaced is kept in `replaced/`. It counts only while some workflow has that stage: otherwise nothing runs it.
 */
export async function workflowFiles(repo: ProjectFiles): Promise<string[]> {
  const all = repo.files.filter((path) => WORKFLOW.test(path));
  const running = all.filter((path) => posix.dirname(path) === '.github/workflows');
  const texts = running.length < all.length ? await Promise.all(running.map((path) => readText(repo, path))) : [];
  // In the order of their names, so that moving one changes neither the order of the checks nor their names.
  const order = (path: string): string => `${posix.basename(path)}\0${path}`;
  return (texts.some((text) => VERIFIES.test(text)) ? all : running)
    .filter((path) => !OURS.test(path))
    .sort((one, other) => (order(one) < order(other) ? -1 : 1));
}
