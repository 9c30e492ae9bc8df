import type { BlockedSecrets } from '../git/push-protection.js';
import { inline } from '../text/escape.js';
import { count, names, paragraphs } from './format.js';
import type { Links } from './links.js';

export interface Loss {
  detail: string;
  secrets?: BlockedSecrets;
  /** The agent runs whose work is in no record. */
  runs: number;
  /** The files that were given up so that the rest could be saved. */
  files: string[];
  /** Not even the request is in a record. */
  isNew: boolean;
}

export function cannotWrite(links: Links, { detail, secrets, runs, files, isNew }: Loss): string {
  const again = links.command(isNew ? 'plan' : 'retry');
  const lost =
    files.length > 0
      ? `**Lost:** ${names(files)}. All else is saved.`
      : runs > 0
        ? `**The work of ${count(runs, 'agent run')} is lost.**`
        : 'No paid work is lost.';
  const what = secrets
    ? `GitHub's push protection refused the task's record. It found ${secrets.kinds.length > 0 ? inline(secrets.kinds.join(', '), 200) : 'a secret'} in ${names(secrets.places, 10) || 'it'}.`
    : `The task's record could not be pushed, so the run ended. Git said: ${inline(detail, 600)}`;
  const allow = secrets?.links.map((link) => `[allow it](${link})`).join(', ');
  const fix = secrets
    ? `if it is made up, ${allow || 'allow it'}. If it is real, revoke it and remove it from where it came from`
    : /No space left|ENOSPC|Disk quota/i.test(detail)
      ? 'give the runner more disk space'
      : 'check that the token is valid and has `contents: write`';
  return paragraphs(
    what,
    `${lost} Nothing more is spent until you give a command.`,
    `**Next:** ${fix}. Then ${again}.`,
  );
}
