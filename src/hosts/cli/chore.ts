// Tries a recipe or a chore on the last commit, and prints what it would report. It opens nothing, and runs no agent.
import { ChoreSettings, RECIPE_NAMES } from '../../config/chores.js';
import { termsAt } from '../../evidence/terms.js';
import { Remote } from '../../git/remote.js';
import { paragraphs } from '../../messages/format.js';
import { lookWith, recipeOf } from '../../recipes/look.js';
import type { Outside, Update } from '../../recipes/recipe.js';
import { inline, logLine } from '../../text/escape.js';
import { missingFor, withRunner } from '../one-off.js';
import { configIn, localMachine, terminalRedactor } from './host.js';
import { commitNamed, inRepository, type Local, type Printed } from './local.js';
import { readAll } from './records.js';
import { terminalLinks } from './terminal/conversation.js';
import { plain } from './terminal/plain.js';

/** The bots' branches that this clone has fetched. */
async function updatesIn(local: Local): Promise<Update[]> {
  const patterns = ['dependabot', 'renovate'].flatMap((bot) => [`refs/heads/${bot}/**`, `refs/remotes/*/${bot}/**`]);
  const listed = await local.ask('for-each-ref', '--no-merged=HEAD', '--format=%(objectname) %(subject)', ...patterns);
  const updates: Update[] = [];
  for (const [, name = '', title = ''] of [...new Set(listed?.split('\n'))].join('\n').matchAll(/^(\w+) (.*)$/gm))
    updates.push({ title, head: await commitNamed(local, name) });
  return updates;
}

export const tryChore = (typed: string, options: { sandbox: boolean }): Promise<Printed> =>
  inRepository(async (local) => {
    const config = await configIn(local.root, options.sandbox);
    const wanted = typed.trim().toLowerCase();
    const chore = config.maintenance.find(({ id }) => id === wanted) ?? ChoreSettings.safeParse({ use: wanted }).data;
    const known = new Set([...RECIPE_NAMES, ...config.maintenance.map(({ id }) => id)]);
    if (!chore) throw new Error(`There is no chore ${JSON.stringify(typed)}. Name one of ${[...known].join(', ')}.`);

    const redactor = terminalRedactor();
    const log = (line: string): void => void process.stderr.write(`${logLine(redactor.line(line))}\n`);
    const machine = await localMachine(local, config, redactor, log);
    const commit = await commitNamed(local, 'HEAD');
    const missing =
      chore.use === 'digest' ? [] : await missingFor(machine, await termsAt(local.repository, config, commit));
    if (missing.length > 0) throw new Error(`Nothing was run. ${missing.join(' ')}`);
    const remote = new Remote(local.repository, local.root);
    const outside: Outside = {
      tip: () => Promise.resolve(commit),
      updates: () => updatesIn(local),
      records: () => readAll(local, remote),
    };
    const { found, note } = await withRunner(machine, (runner) =>
      lookWith(recipeOf(chore), { outside, runner, remote, links: terminalLinks(''), commit }),
    );
    const issues = found.map(({ title, body }) => paragraphs(`### ${inline(title, 200)}`, body));
    return {
      value: {
        found: found.map(({ title, body, ask }) => ({ title, body, prompt: ask?.prompt ?? null })),
        note: note ?? null,
      },
      text: plain(paragraphs(...issues, found.length === 0 && 'Nothing to do.', note)),
    };
  });
