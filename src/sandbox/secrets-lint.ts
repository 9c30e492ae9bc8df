import { lintSource } from '@secretlint/core';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { Finding } from './secrets.js';

type Rule = (typeof rules)[number];

// Left out: the rule that obeys `secretlint-disable` comments, which the author of the text could write.
const scanners = rules.filter(({ meta }) => !meta.id.endsWith('-filter-comments'));

// The preset runs as one rule: secretlint's profiler keeps marks for each rule of each call, and searches them all.
const preset: Rule = {
  messages: {},
  meta: { id: 'recommended', type: 'scanner', recommended: true, supportedContentTypes: ['text'] },
  create(context) {
    const handlers = scanners.map((rule) => rule.create(context, {}));
    return {
      async file(source) {
        for (const handler of handlers) await handler.file?.(source);
      },
    };
  },
};

export async function findPatterns(content: string, path: string): Promise<Finding[]> {
  const { messages } = await lintSource({
    // Given `.p12`, a rule would read that path from the disk.
    source: { content, filePath: path, ext: path.endsWith('.json') ? '.json' : '', contentType: 'text' },
    options: { config: { rules: [{ id: preset.meta.id, rule: preset }] }, noPhysicFilePath: true },
  });
  return messages.map(({ range: [start, end], messageId, data }) => {
    // The AWS rule's range has the key's length but starts at the variable's name.
    const key: unknown = (data as Record<string, unknown> | undefined)?.KEY;
    const at = typeof key === 'string' ? content.indexOf(key, start) : -1;
    return at < 0 ? { start, end, kind: messageId } : { start: at, end: at + String(key).length, kind: messageId };
  });
}
