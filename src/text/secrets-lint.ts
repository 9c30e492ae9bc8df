import { lintSource } from '@secretlint/core';
import { secretLintProfiler } from '@secretlint/profiler';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { SecretMatch } from './secrets.js';

// secretlint's profiler has no off switch, and slows each call more than the last by searching all its earlier marks.
secretLintProfiler.mark = (): void => undefined;

// Left out: the rule that obeys `secretlint-disable` comments, which the author of the text could write.
const scanners = rules
  .filter(({ meta }) => !meta.id.endsWith('-filter-comments'))
  .map((rule) => ({ id: rule.meta.id, rule }));

export async function findPatterns(content: string, path: string): Promise<SecretMatch[]> {
  const { messages } = await lintSource({
    // Only `.json` is passed on as an extension, because for `.p12` a rule would read the file from the disk.
    source: { content, filePath: path, ext: path.endsWith('.json') ? '.json' : '', contentType: 'text' },
    options: { config: { rules: scanners }, noPhysicFilePath: true },
  });
  return messages.map(({ range: [start, end], messageId, data }) => {
    // The AWS rule's range has the key's length but starts at the variable's name.
    const key: unknown = (data as Record<string, unknown> | undefined)?.KEY;
    const at = typeof key === 'string' ? content.indexOf(key, start) : -1;
    return at < 0 ? { start, end, kind: messageId } : { start: at, end: at + String(key).length, kind: messageId };
  });
}
