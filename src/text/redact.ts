import { clip } from './escape-clip.js';
import { findEnds, Fragments, piecesOf, type Piece } from './let-in.js';
import { finderOf, findShapes, LONGEST_SECRET, MIN_LENGTH, secretsIn, type SecretMatch } from './secrets.js';

export interface Redactor {
  /** Set once GitHub has taken some text for a secret: all that could be a key is then hidden in strangers' comments. */
  isWary?: boolean;
  add: (secret: string) => void;
  /** Adds the value of a variable that programs in the sandbox can read. */
  letIn: (name: string, value: string) => void;
  /** Of the values that were let in, those that the repository holds may be in a diff, and mere settings anywhere. */
  spare: (committedAmong: (texts: string[]) => Promise<string[]>) => Promise<void>;
  /** Hides known secrets and the token shapes of GitHub and the model vendors. */
  line: (text: string) => string;
  /** As `line`, and passwords in addresses, and whatever secretlint's recommended rules find. */
  prose: (text: string) => Promise<string>;
  /** As `prose`, and then cut to `most` characters. Half of a secret would not be recognised. */
  shorten: (text: string, most: number) => Promise<string>;
  /** Finds secrets in a diff's added text and paths. In a `waived` file, only known secrets are looked for. */
  scan: (
    files: AsyncIterable<{ path: string; added: string }>,
    waived: (path: string) => boolean,
  ) => Promise<{ path: string; kind: string }[]>;
}

export const MASK = '[redacted]';

/** Hides every long word that holds a digit, whatever it is. */
export const withoutCodes = (text: string): string =>
  text.replace(/[\w+/=-]{16,}/g, (word) => (/\d/.test(word) ? MASK : word));

interface Known {
  findIn: (text: string) => SecretMatch[];
  /** Set for a part of a value that was let into the sandbox. */
  piece?: Piece;
  /** The repository holds it already, so a diff may too. */
  isCommitted?: boolean;
}

export function createRedactor(secrets: readonly string[]): Redactor {
  const known = new Map<string, Known>();
  const seen = new Set<string>();
  const fragments = new Fragments();
  const add = (secret: string): void => {
    const text = secret.trim();
    if (text.length >= MIN_LENGTH) for (const part of secretsIn(text)) known.set(part, { findIn: finderOf(part) });
  };
  secrets.forEach(add);

  const findKnown = (text: string, inDiff = false): SecretMatch[] =>
    [...known.values()].flatMap(({ findIn, isCommitted }) => (inDiff && isCommitted ? [] : findIn(text)));
  const find = (text: string): SecretMatch[] => [
    ...findKnown(text),
    ...[...known].flatMap(([value, { piece }]) => (piece ? findEnds(value, text) : [])),
    ...fragments.findIn(text),
    ...findShapes(text),
  ];
  const line = (text: string): string => mask(text, find(text));
  const prose = async (text: string): Promise<string> => mask(text, [...find(text), ...(await lint(text, 'text'))]);

  return {
    add,
    letIn(name, value) {
      if (seen.has(`${name}=${value}`)) return;
      seen.add(`${name}=${value}`);
      for (const piece of piecesOf(name, value)) {
        const { text, asWord } = piece;
        const earlier = known.get(text);
        if (!earlier || earlier.piece?.mayBeSetting) known.set(text, { findIn: finderOf(text, asWord), piece });
        if (!piece.mayBeSetting) fragments.add(text);
      }
    },
    async spare(committedAmong) {
      const texts = [...known].flatMap(([text, { piece }]) => (piece && !/[\r\n]/.test(text) ? text : []));
      for (const text of texts.length > 0 ? await committedAmong(texts) : []) {
        const entry = known.get(text);
        if (entry?.piece?.mayBeSetting) known.delete(text);
        else if (entry?.piece) entry.isCommitted = true;
      }
    },
    line,
    prose,
    shorten: async (text, most) => clip(await prose(line(text).slice(0, most + LONGEST_SECRET)), most),
    async scan(files, waived) {
      const found = new Map<string, { path: string; kind: string }>();
      for await (const { path, added } of files) {
        const findings = [...findKnown(added, true), ...findKnown(path, true)];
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
