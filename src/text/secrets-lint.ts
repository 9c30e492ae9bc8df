import { lintSource } from '@secretlint/core';
import { secretLintProfiler } from '@secretlint/profiler';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import { findPasswords, isPlaceholder } from './secrets-addresses.js';
import type { SecretMatch } from './secrets.js';

// secretlint's profiler has no off switch, and slows each call more than the last by searching all its earlier marks.
secretLintProfiler.mark = (): void => undefined;

// Left out: the rule that obeys `secretlint-disable` comments, which the author of the text could write, and
// the rules for addresses, which take examples for secrets. `findPasswords` does their work.
const scanners = rules
  .filter(({ meta }) => !/-(filter-comments|basicauth|database-connection-string)$/.test(meta.id))
  .map((rule) => ({ id: rule.meta.id, rule }));

// These findings go by where the text stands, and not by its shape.
const TAKE_ANY_TEXT = ['Npmrc_authToken', 'PackageJSON_xOauthToken', 'IncomingWebhook'];

export async function findPatterns(content: string, path: string): Promise<SecretMatch[]> {
  const { messages } = await lintSource({
    // Only `.json` is passed on as an extension, because for `.p12` a rule would read the file from the disk.
    source: { content, filePath: path, ext: path.endsWith('.json') ? '.json' : '', contentType: 'text' },
    options: { config: { rules: scanners }, noPhysicFilePath: true },
  });
  const found = messages.flatMap(({ range, messageId, data }) => {
    const { start, end } = secretPart(content, range, data);
    const written = content.slice(start, end).trim();
    const isExample = TAKE_ANY_TEXT.includes(messageId) && isPlaceholder(written.replace(/^["']|["']$/g, ''));
    return isExample ? [] : { start, end, kind: messageId };
  });
  return [...found, ...findPasswords(content)];
}

/** The ranges of the AWS and npm rules start at the name before the secret, and Slack's covers a whole address. */
function secretPart(
  content: string,
  [start, end]: readonly [number, number],
  data: unknown,
): { start: number; end: number } {
  const { KEY, TOKEN, URL } = (data ?? {}) as Record<string, unknown>;
  if (typeof URL === 'string') return { start: start + URL.lastIndexOf('/') + 1, end };
  const secret = KEY ?? TOKEN;
  if (typeof secret !== 'string') return { start, end };
  const at = content.indexOf(secret, start);
  return at < 0 ? { start, end } : { start: at, end: at + secret.length };
}
