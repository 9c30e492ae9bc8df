import { isAlias, isCollection, isScalar, Lexer, LineCounter, parseDocument, Parser, visit, type Document } from 'yaml';
import { explain, type Format, type Problem } from './problems.js';

const MAX_DEPTH = 32;
const MAX_PROBLEMS = 20;

/** Reads a person's YAML, with LF line ends. Each problem is one line of Markdown that starts with the line number. */
export function readYaml<T extends object>(
  text: string,
  format: Format<T>,
): { ok: true; value: T } | { ok: false; problems: string[] } {
  const deep = tooDeepAt(text);
  if (deep) return { ok: false, problems: [`Line ${String(deep)}: the values are nested too deeply.`] };

  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true, uniqueKeys: false });
  const fence = text.search(/^```/m);
  const result =
    fence < 0
      ? read(document, format)
      : [{ offset: fence, message: 'this is a Markdown code fence. Remove it, and the one that closes it' }];
  if (!Array.isArray(result)) return { ok: true, value: result };

  const lines = result
    .sort((a, b) => a.offset - b.offset)
    .map(({ offset, message }) => `Line ${String(lineCounter.linePos(offset).line)}: ${message}.`);
  const problems = [...new Set(lines)];
  const more = problems.splice(MAX_PROBLEMS).length;
  return { ok: false, problems: more ? [...problems, `And ${String(more)} more.`] : problems };
}

/** The line at which nesting gets too deep. The library recurses, and running out of stack can abort the process. */
function tooDeepAt(text: string): number | undefined {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > MAX_DEPTH) return text.slice(0, parser.offset).split('\n').length;
  }
  return undefined;
}

function read<T extends object>(document: Document, format: Format<T>): T | Problem[] {
  // Only the first syntax error is reported, because the later ones usually follow from it.
  const syntax = [...document.errors, ...document.warnings].slice(0, 1).map(({ code, pos, message }) => ({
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
  const parsed = format.schema.safeParse(value ?? {}, { reportInput: true });
  return parsed.success ? parsed.data : parsed.error.issues.flatMap((issue) => explain(issue, document, format));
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
        const anchored = anchors.get(node.source);
        firstAlias ??= offset;
        if (!anchored) problems.push({ offset, message: 'a value that starts with `*` needs quotes' });
        else if (parents.some((parent) => parent === anchored))
          problems.push({ offset, message: 'an alias holds itself' });
      } else if (node.anchor) anchors.set(node.anchor, node);
      if (isScalar(node) && node.type === 'PLAIN' && typeof node.value === 'string' && /^\d/.test(node.comment ?? ''))
        problems.push({
          offset: node.range?.[1] ?? 0,
          message: '`#` starts a comment, so text such as `#12` needs quotes around the whole value',
        });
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
