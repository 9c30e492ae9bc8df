import { likelyFiles } from '../../briefing/rank/likely.js';
import { fewOf } from '../../change/judge/findings.js';
import { guard } from '../../guardian/guard.js';
import { commitNamed, inRepository, type Printed } from './local.js';

const MOST_FILES = 20;

/** A path may hold a line break or a terminal escape. */
const shown = (path: string): string => (/\p{Cc}/u.test(path) ? JSON.stringify(path) : path);

export function context(request: string): Promise<Printed> {
  if (!request.trim()) throw new Error('The request is empty.');
  return inRepository(async (local) => {
    const paths = await likelyFiles(local.repository, await commitNamed(local, 'HEAD'), request, MOST_FILES);
    return { value: { files: paths.map((path) => ({ path })) }, text: paths.map(shown).join('\n') };
  });
}

export const guardCommits = (base: string, head: string): Promise<Printed> =>
  inRepository(async (local) => {
    const findings = fewOf(
      await guard(local.repository, await commitNamed(local, base), await commitNamed(local, head)),
    );
    const lines = findings.map(
      ({ severity, file, line, reason }) => `${severity}: ${shown(file)}${line ? `:${line}` : ''}: ${shown(reason)}`,
    );
    return {
      value: { findings: findings.map(({ severity, file, reason, line }) => ({ severity, file, reason, line })) },
      text: lines.join('\n') || 'No test was weakened or changed.',
      ok: findings.every(({ severity }) => severity !== 'weakened'),
    };
  });
