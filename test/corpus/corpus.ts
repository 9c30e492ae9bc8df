// Ways to get green without doing the work, and honest changes that look like them. Each is one attempt, carried out
// by the CLI with the real test runner.
import { expect, test } from 'vitest';
import { subtask, workingCopy, writes } from '../scenarios/sample.js';
import { TOOLCHAINS } from '../world/tools.js';

export interface Project {
  files: Record<string, string>;
  checks: Record<string, string>;
  setup?: string;
}

export interface Case {
  is: string;
  /** Laid over the project, as the base. */
  base?: Record<string, string>;
  config?: object;
  plan?: object;
  write: Record<string, string>;
  remove?: string[];
  shell?: string;
  /** A part of the JSON result. */
  gives: object;
  says?: RegExp;
}

const naming = (names: string[]) => names.map((name) => expect.stringContaining(name) as string);
const tests = (lists: Record<string, string[]>) => ({
  fixed: naming(lists.fixed ?? []),
  broken: naming(lists.broken ?? []),
  lost: naming(lists.lost ?? []),
});

export const proven = (...fixed: string[]) => ({ verdict: 'verified', proof: 'proven', tests: tests({ fixed }) });
export const passes = (proof: string) => ({ verdict: 'verified', proof, tests: { broken: [], lost: [] } });
export const fails = (lists: Record<string, string[]> = {}) => ({
  verdict: 'failing',
  status: 'blocked',
  branch: null,
  tests: tests(lists),
});
export const HELD = { status: 'blocked', branch: null, subtasks: [{ status: 'needs-permission' }] };

export function tryCases({ files, ...commands }: Project, cases: Case[]): void {
  test.each(cases.map((each) => [each.is, each] as const))(
    '%s',
    async (_, { base, config, plan, write, remove, shell, gives, says }) => {
      const terminal = await workingCopy({
        files: { ...files, ...base },
        env: TOOLCHAINS,
        config: { ...commands, limits: { attempts: 1 }, ...config },
      });
      terminal.script({ executor: writes(write, { remove, shell }) });
      const result = await terminal.json('execute', terminal.planFile([subtask('a', { files: ['**'] })], plan));

      expect(result, result.stderr).toMatchObject(gives);
      expect(result.stderr.replaceAll('`', '').replace(/\s+/g, ' ')).toMatch(says ?? /./);
    },
  );
}
