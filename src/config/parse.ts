import { isAlias, isCollection, isScalar, Lexer, LineCounter, parseDocument, Parser, visit, type Document } from 'yaml';
import { explain, type Problem } from './problems.js';
import { Config } from './schema.js';

export const CONFIG_PATH = '.github/ai-al-gaib.yml';

const MAX_BYTES = 64 * 1024;
const MAX_DEPTH = 32;
const MAX_PROBLEMS = 20;

/** Each problem is one line of Markdown that starts with the line number. It may quote the file. */
export function parseConfig(
  text: string | undefined,
): { ok: true; config: Config } | { ok: false; problems: string[] } {
  const source = (text ?? '').replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  if (Buffer.byteLength(source) > MAX_BYTES)
    return { ok: false, problems: ['Line 1: the file is larger than 64 KiB.'] };
  if (source.includes('\0')) return { ok: false, problems: ['Line 1: the file is not UTF-8 text. Save it as UTF-8.'] };

  const deep = tooDeepAt(source);
  if (deep) return { ok: false, problems: [`Line ${String(deep)}: the values are nested too deeply.`] };

  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, prettyErrors: false, merge: true, uniqueKeys: false });
  const result = read(document);
  if (!Array.isArray(result)) return { ok: true, config: result };

  const lines = result
    .sort((a, b) => a.offset - b.offset)
    .map(({ offset, message }) => `Line ${String(lineCounter.linePos(offset).line)}: ${message}.`);
  const problems = [...new Set(lines)];
  const more = problems.splice(MAX_PROBLEMS).length;
  return { ok: false, problems: more ? [...problems, `And ${String(more)} more.`] : problems };
}

/** The library builds documents by recursion, and running out of stack there can abort the process. */
function tooDeepAt(source: string): number | undefined {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(source)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > MAX_DEPTH) return source.slice(0, parser.offset).split('\n').length;
  }
  return undefined;
}

function read(document: Document): Config | Problem[] {
  const syntax = [...document.errors, ...document.warnings].map(({ code, pos, message }) => ({
    offset: pos[0],
    message: code === 'MULTIPLE_DOCS' ? 'the file must hold one YAML document' : `not valid YAML: ${message}`,
  }));
  if (syntax.length > 0) return syntax;

  const { problems, firstAlias } = inspect(document);
  if (problems.length > 0) return problems;
  let value: unknown;
  try {
    value = withoutNulls(document.toJS({ maxAliasCount: 100 }));
  } catch (error) {
    return [{ offset: firstAlias, message: `the aliases cannot be expanded: ${(error as Error).message}` }];
  }
  const parsed = Config.safeParse(value ?? {}, { reportInput: true });
  return parsed.success ? parsed.data : parsed.error.issues.flatMap((issue) => explain(issue, document));
}

/** Finds the mistakes that turning YAML into objects would hide. */
function inspect(document: Document): { problems: Problem[]; firstAlias: number } {
  const problems: Problem[] = [];
  const anchors = new Map<string, unknown>();
  let firstAlias: number | undefined;
  visit(document, {
    Node(_, node, parents) {
      if (isAlias(node)) {
        const offset = node.range?.[0] ?? 0;
        const target = anchors.get(node.source);
        firstAlias ??= offset;
        if (!target) problems.push({ offset, message: 'a value that starts with `*` needs quotes' });
        else if (parents.some((parent) => parent === target))
          problems.push({ offset, message: 'an alias holds itself' });
      } else if (node.anchor) anchors.set(node.anchor, node);
      if (!isCollection(node)) return;
      const seen = new Set<string>();
      for (const item of node.items) {
        if (typeof item !== 'object' || !item || !('key' in item)) continue;
        const offset = (isScalar(item.key) ? item.key : node).range?.[0] ?? 0;
        const key = isScalar(item.key) ? (item.key.source ?? '').trim().toLowerCase() : '';
        if (!key || key === '__proto__') problems.push({ offset, message: 'a key must be a plain name' });
        else if (seen.has(key)) problems.push({ offset, message: `\`${key.slice(0, 60)}\` is given twice` });
        seen.add(key);
      }
    },
  });
  return { problems, firstAlias: firstAlias ?? 0 };
}

/** A key with nothing after it takes its default. The key stays, so that a misspelt one is still reported. */
function withoutNulls(value: unknown): unknown {
  if (value === null) return undefined;
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, withoutNulls(entry)]));
}
