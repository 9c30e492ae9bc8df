import { stringify } from 'yaml';
import { detectCommands } from '../../src/project/detect.js';
import { Config } from '../../src/config/schema.js';
import { decode } from '../../src/text/decode.js';

export const CI = '.github/workflows/ci.yml';

export const detect = (files: Record<string, string>, config = {}) =>
  detectCommands(
    { files: Object.keys(files), read: async (path) => files[path] && decode(Buffer.from(files[path])) },
    Config.parse(config),
  );

export const node = (scripts = {}, fields = {}) => ({
  'package.json': JSON.stringify({ scripts: { test: 'vitest', ...scripts }, dependencies: { a: '1' }, ...fields }),
  'package-lock.json': '',
});

export const PYTHON = { 'pyproject.toml': '[project]\nname = "a"', 'tests/test_a.py': '' };

/** A job that checks the code out. A step that is a string is a `run` step. */
export const job = (steps: (string | object)[], fields = {}) => ({
  'runs-on': 'ubuntu-latest',
  steps: [{ uses: 'actions/checkout@v4' }, ...steps.map((step) => (typeof step === 'string' ? { run: step } : step))],
  ...fields,
});

export const workflow = (jobs: object, fields = {}) => stringify({ on: ['push', 'pull_request'], jobs, ...fields });

/** What is found in a project whose workflow has these jobs. */
export async function found(jobs: object, files: Record<string, string> = node(), config = {}) {
  const { setup, checks, skipped = [], programs } = await detect({ ...files, [CI]: workflow(jobs) }, config);
  return {
    setup,
    programs,
    commands: checks.map(({ command }) => command),
    names: checks.map(({ name }) => name),
    files: checks.map(({ source }) => source.file),
    reasons: skipped.map(({ reason }) => reason),
  };
}
