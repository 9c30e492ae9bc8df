import { levelOf } from '../../change/proof.js';
import { exitCodeOf } from '../../change/results.js';
import { termsAt } from '../../evidence/terms.js';
import { inspectionText } from '../../messages/inspection.js';
import { logLine } from '../../text/escape.js';
import { verifyOnce } from '../one-off.js';
import { checksJson } from './terminal/checks.js';
import { configIn, localMachine, terminalRedactor } from './host.js';
import { commitNamed, inRepository, type Printed } from './local.js';
import { terminalLinks } from './terminal/conversation.js';
import { plain } from './terminal/plain.js';
import { gapsJson } from './terminal/result.js';

/** The evidence for the merge of `head` into `base`. */
export const verify = (baseName: string, headName: string, options: { sandbox: boolean }): Promise<Printed> =>
  inRepository(async (local) => {
    const config = await configIn(local.root, options.sandbox);
    const [tip, head] = [await commitNamed(local, baseName), await commitNamed(local, headName)];
    const common = await local.ask('merge-base', tip, head);
    if (!common)
      throw new Error(`${baseName} and ${headName} share no history. In a shallow clone, run git fetch --unshallow.`);
    if (common === head)
      throw new Error(
        tip === head
          ? `${baseName} and ${headName} are the same commit, so there is no change to verify. Give the base first, and then the branch with the change.`
          : `${headName} adds nothing to ${baseName}. The base comes first: ai-al-gaib verify ${headName} ${baseName}`,
      );
    // A partial clone may lack its files, which the merge needs.
    await commitNamed(local, common);
    const terms = await termsAt(local.repository, config, tip);
    const baseBranch = /^refs\/(?:heads|remotes\/[^/]+)\/(.+)/.exec(
      (await local.ask('rev-parse', '--verify', '--symbolic-full-name', '--end-of-options', baseName)) ?? '',
    )?.[1];
    if (baseBranch) local.repository.branches.set(baseBranch, tip);

    const redactor = terminalRedactor();
    const log = (line: string): void => void process.stderr.write(`${logLine(redactor.line(line))}\n`);
    const { evidence, judgement } = await verifyOnce(await localMachine(local, config, redactor, log), {
      tip,
      head,
      terms,
      grants: [],
    });
    const { fixed = [], broken = [], lost = [], altered = [] } = judgement.lists ?? {};
    return {
      value: {
        verdict: evidence.verdict,
        proof: levelOf(judgement.proof),
        tests: { fixed, broken, lost, altered },
        findings: judgement.findings.map(({ severity, file, reason, line }) => ({ severity, file, reason, line })),
        checks: checksJson(judgement.checks),
        notRun: judgement.notRun,
        ...gapsJson(evidence),
      },
      text: plain(
        inspectionText(terminalLinks(''), { evidence, holdsFork: false, isSandboxed: terms.sandbox.enabled }),
      ),
      exitCode: exitCodeOf(judgement),
    };
  });
