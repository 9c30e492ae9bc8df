import { levelOf } from '../../change/proof.js';
import { proofIn } from '../../change/results.js';
import { termsAt } from '../../evidence/terms.js';
import { inspectionText } from '../../messages/inspection.js';
import { logLine } from '../../text/escape.js';
import { verifyOnce } from '../one-off.js';
import { configIn, localMachine, terminalRedactor } from './host.js';
import { commitNamed, inRepository, type Printed } from './local.js';
import { terminalLinks } from './terminal/conversation.js';
import { plain } from './terminal/plain.js';

/** The evidence for what `head` adds to `base`. Commands that the config does not name are detected on `base`. */
export const verify = (baseName: string, headName: string, options: { sandbox: boolean }): Promise<Printed> =>
  inRepository(async (local) => {
    const config = await configIn(local.root, options.sandbox);
    const [tip, head] = [await commitNamed(local, baseName), await commitNamed(local, headName)];
    const common = await local.ask('merge-base', tip, head);
    if (!common)
      throw new Error(`${baseName} and ${headName} share no history. In a shallow clone, run git fetch --unshallow.`);
    const base = await commitNamed(local, common);
    const terms = await termsAt(local.repository, config, tip);
    const baseBranch = /^refs\/(?:heads|remotes\/[^/]+)\/(.+)/.exec(
      (await local.ask('rev-parse', '--verify', '--symbolic-full-name', '--end-of-options', baseName)) ?? '',
    )?.[1];
    if (baseBranch) local.repository.branches.set(baseBranch, base);

    const redactor = terminalRedactor();
    const log = (line: string): void => void process.stderr.write(`${logLine(redactor.line(line))}\n`);
    const { evidence, tests } = await verifyOnce(await localMachine(local, config, redactor, log), {
      base,
      head,
      terms,
      grants: [],
    });
    const changed = (evidence.changedTests ?? []).map((file) => ({
      severity: 'changed',
      file,
      reason: "The base's tests fail on the new code, and were changed to match it.",
    }));
    return {
      value: {
        verdict: evidence.verdict,
        proof: levelOf(proofIn(evidence)),
        tests: { fixed: tests.fixed, broken: tests.broken, lost: tests.lost },
        findings: [
          ...evidence.findings.map(({ severity, file, reason, line }) => ({ severity, file, reason, line })),
          ...changed,
        ],
      },
      text: plain(
        inspectionText(terminalLinks(''), { evidence, holdsFork: false, isSandboxed: terms.sandbox.enabled }),
      ),
      ok: evidence.verdict !== 'failing',
    };
  });
