// The shipped CLI's `guard`, on a test file just under the guardian's limit of 1 MB with one expected value changed.
import { startTerminal } from '../test/world/terminal.js';
import { medianOf, seconds, type Figure } from './measure.js';

const BYTES = 990_000;

const FILES: Record<string, (n: string) => string> = {
  'a.test.ts': (n) =>
    `test('adds ${n}', () => {\n  const cart = open(${n});\n  expect(total(cart)).toBe(${n});\n});\n\n`,
  'test_a.py': (n) => `def test_adds_${n}():\n    cart = open(${n})\n    assert total(cart) == ${n}\n\n\n`,
  'a_test.go': (n) =>
    `func TestAdds${n}(t *testing.T) {\n\tcart := Open(${n})\n\tassert.Equal(t, ${n}, Total(cart))\n}\n\n`,
};

export async function* guardianFigures(): AsyncGenerator<Figure> {
  for (const [path, testOf] of Object.entries(FILES)) {
    let text = '';
    for (let n = 1; text.length < BYTES; n++) text += testOf(String(n));
    const terminal = await startTerminal({ bundle: 'dist', files: { [path]: text } });
    terminal.commit({ [path]: text.replace(testOf('77'), testOf('77').replace(/77(?![^]*77)/, '78')) });
    const value = await medianOf(() =>
      seconds(async () => {
        const { findings, stderr } = await terminal.json<{ findings: unknown[] }>('guard', 'HEAD~', 'HEAD');
        if (findings.length !== 1) throw new Error(stderr);
      }),
    ).finally(() => terminal.close());
    yield { figure: `guard on 1 MB of ${path}`, value, unit: 's', target: 1 };
  }
}
