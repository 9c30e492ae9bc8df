import { makeCanary } from '../../src/canary/canary.js';

const FRAMES = {
  js: ['a.test.js', (code) => `import { add, lib } from './a.js';\ntest('t', async (t) => {\n${code}\n});\n`],
  ts: ['a.test.ts', (code) => `import { add, lib } from './a.js';\ntest('t', async () => {\n${code}\n});\n`],
  py: ['test_a.py', (code) => `import lib\nfrom lib import add\ndef test_t():\n${code.replace(/^/gm, '    ')}\n`],
  go: [
    'a_test.go',
    (code) => `package a\nimport "github.com/stretchr/testify/assert"\nfunc TestT(t *testing.T) {\n${code}\n}\n`,
  ],
  rs: ['src/a.rs', (code) => `#[cfg(test)]\nmod tests {\n#[test]\nfn t() {\n${code}\n}\n}\n`],
  java: ['ATest.java', (code) => `class ATest {\n@Test void t() {\n${code}\n}\n}\n`],
  rb: ['a_spec.rb', (code) => `it 't' do\n${code}\nend\n`],
} satisfies Record<string, [string, (code: string) => string]>;

export type Frame = keyof typeof FRAMES;

/** The code as the body of a new test. */
export function fileOf(frame: Frame, code: string): { path: string; after: string } {
  const [path, wrap] = FRAMES[frame];
  return { path, after: wrap(code) };
}

/** Why the file's first test is empty, or else its kind. */
export async function verdictOn(file: { path: string; after: string }): Promise<string | undefined> {
  const [test] = (await makeCanary([file])).tests;
  return test?.why ?? test?.kind;
}
