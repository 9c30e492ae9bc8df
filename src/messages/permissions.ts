import { RISK, type Need } from '../change/permissions.js';
import { PERMISSIONS_SHOWN } from '../task/plan.js';
import type { Stop } from '../task/stop.js';
import { code, inline } from '../text/escape.js';
import { commandBullets } from './commands.js';
import { bullets, paragraphs, some, table } from './format.js';
import { testNames } from './tests.js';

const ALLOWS: Record<Need['kind'], string> = {
  delete: 'delete files',
  install: 'change dependencies',
  protected: 'write protected paths',
  'change-tests': 'change tested behaviour',
  'weaken-tests': 'weaken or remove tests',
  'many-files': 'change more files than `policy.maxFiles`',
  'setup-internet': 'let set-up reach any public host, such as',
};

const INTERNET_RISK =
  "With `setup-internet`, the install scripts of the project and of its dependencies can send this repository's code to any public host, and download anything. So can a script that an agent adds to a manifest, once `install` is granted. Agents and checks get no such access, and private addresses stay closed. It lasts for this task; `sandbox: { setup: { internet: true } }` in the config makes it lasting.";

/** No path is shortened: a person grants what they can see. A plan's paths all fit; of a diff's, the rest are counted. */
function pathList(paths: readonly string[]): string {
  let length = -4;
  return some(paths, paths.filter((path) => (length += path.length + 4) <= PERMISSIONS_SHOWN).length, code).join(', ');
}

export const permissionTable = (needs: readonly Need[]): string =>
  paragraphs(
    table(
      ['Permission', 'Risk', 'Paths'],
      [...new Set(needs.map(({ kind }) => kind))].map((kind) => [
        `\`${kind}\`: ${ALLOWS[kind]}`,
        RISK[kind],
        pathList([...new Set(needs.flatMap((need) => (need.kind === kind ? need.paths : [])))]),
      ]),
    ),
    needs.some(({ kind }) => kind === 'setup-internet') && INTERNET_RISK,
  );

/** Each of the test guardian's findings, with the executor's reason beside the first. */
function weakeningText({ findings = [], tests, reason }: Need): string {
  const found = [
    ...some(
      findings,
      15,
      ({ file, line, reason: what }) => `${code(line ? `${file}:${line}` : file)} ${inline(what, 240)}`,
    ),
    ...(tests ? [`No longer running: ${testNames(tests)}.`] : []),
  ];
  const said = reason ? inline(reason, 1_000) : 'It gave none, and this was its last attempt.';
  return table(
    ['What happens to the tests', "The agent's reason, which nobody has checked"],
    found.map((text, at) => [text, at === 0 ? said : '']),
  );
}

/** What `/approve` would allow after this stop. */
export function permissionText({ needs, terms }: Extract<Stop, { kind: 'permission' }>): string {
  if (terms)
    return paragraphs(
      'Set-up or the checks are no longer those that were approved. They would now be:',
      bullets(commandBullets(terms)),
    );
  const altered = needs.find(({ kind }) => kind === 'change-tests');
  const isSetup = needs.every(({ kind }) => kind === 'setup-internet');
  return paragraphs(
    isSetup ? 'Set-up failed, because the sandbox refused it a host.' : 'The change does more than the plan allowed.',
    permissionTable(needs),
    ...some(
      needs.filter(({ findings }) => findings),
      5,
      weakeningText,
    ),
    altered &&
      `The base's tests fail on the new code, and these files were changed to match.${altered.tests ? ` The tests that break: ${testNames(altered.tests)}.` : ''}`,
  );
}
