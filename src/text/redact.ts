import { findAll, findShapes, spellings, type SecretMatch } from './secrets.js';

export interface Redactor {
  /** Set once GitHub has taken some text for a secret: all that could be a key is then hidden in strangers' comments. */
  isWary?: boolean;
  add: (secret: string) => void;
  /** Hides known secrets and the token shapes of GitHub and the model vendors. */
  line: (text: string) => string;
  /** As `line`, and passwords in addresses, and whatever secretlint's recommended rules find. */
  prose: (text: string) => Promise<string>;
  /** Finds secrets in a diff's added text and paths. In a `waived` file, only known secrets are looked for. */
  scan: (
    files: AsyncIterable<{ path: string; added: string }>,
    waived: (path: string) => boolean,
  ) => Promise<{ path: string; kind: string }[]>;
}

const MASK = '[redacted]';

/** Hides every long word that holds a digit, whatever it is. */
export const withoutCodes = (text: string): string =>
  text.replace(/[\w+/=-]{16,}/g, (word) => (/\d/.test(word) ? MASK : word));

export function createRedactor(secrets: readonly string[]): Redactor {
  const known = new Map<string, RegExp>();
  const add = (secret: string): void => {
    const pattern = spellings(secret);
    if (pattern) known.set(secret, pattern);
  };
  secrets.forEach(add);

  const findKnown = (text: string): SecretMatch[] =>
    [...known].flatMap(([secret, pattern]) =>
      // A text shorter than the secret cannot hold it. Skipping it saves compiling a long secret's pattern.
      text.length < secret.trim().length ? [] : findAll(text, pattern, 'known secret'),
    );
  const line = (text: string): string => mask(text, [...findKnown(text), ...findShapes(text)]);

  return {
    add,
    line,
    prose: async (text) => mask(text, [...findKnown(text), ...findShapes(text), ...(await lint(text, 'text'))]),
    async scan(files, waived) {
      const found = new Map<string, { path: string; kind: string }>();
      for await (const { path, added } of files) {
        const findings = [...findKnown(added), ...findKnown(path)];
        if (findings.length === 0 && !waived(path)) {
          const shapes = [...findShapes(added), ...findShapes(path)];
          for (const finding of shapes.length > 0 ? shapes : await lint(added, path)) findings.push(finding);
        }
        for (const kind of new Set(findings.map((finding) => finding.kind))) {
          found.set(`${kind}\0${path}`, { path: line(path), kind });
        }
      }
      return [...found.values()];
    },
  };
}

async function lint(text: string, path: string): Promise<SecretMatch[]> {
  const { findPatterns } = await import('./secrets-lint.js');
  return findPatterns(text, path);
}

/** Masks all matches in one pass. Masking them one by one could leave part of a secret that overlaps another. */
function mask(text: string, findings: SecretMatch[]): string {
  let result = '';
  let done = 0;
  for (const { start, end } of findings.sort((a, b) => a.start - b.start)) {
    if (start >= done) result += text.slice(done, start) + MASK;
    done = Math.max(done, end);
  }
  return result + text.slice(done);
}
