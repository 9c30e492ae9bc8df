import type { Language } from '../files/kinds.js';
import type { Token } from './tokens.js';
import { isBlock, shapeOf, split } from './tree.js';

export interface Annotation {
  /** The last part of its name. */
  name: string;
  args: Token[];
}

/** A named function, or a class or module. */
export interface Routine {
  kind: 'function' | 'container';
  name: string;
  file: string;
  line: number;
  annotations: Annotation[];
  /** What stands before the body, without the annotations. */
  header: Token[];
  parameters: string[];
  body: Token[];
  /** What follows the body: Ruby's `rescue`. */
  tail: Token[];
}

function annotationsOf(statement: readonly Token[], language: Language): [Annotation[], Token[]] {
  const annotations: Annotation[] = [];
  const rest: Token[] = [];
  for (let at = 0; at < statement.length; at++) {
    const next = statement[at];
    if (language === 'rust' && next?.text === '#') {
      const items = statement[(at += statement[at + 1]?.text === '!' ? 2 : 1)]?.items ?? [];
      const path = items.findIndex((item) => item.kind !== 'word' && item.text !== '::');
      annotations.push({ name: items.at(path < 0 ? -1 : path - 1)?.text ?? '', args: items[path]?.items ?? [] });
    } else if (next?.text === '@' && language !== 'rust') {
      at++;
      while (statement[at + 1]?.text === '.') at += 2;
      const name = statement[at]?.text ?? '';
      annotations.push({ name, args: statement[at + 1]?.text === '(' ? (statement[++at]?.items ?? []) : [] });
    } else if (next) rest.push(next);
  }
  return [annotations, rest];
}

const NAME = '([^ ()[\\]{}]+)';
const FUNCTIONS: Record<Language, RegExp> = {
  js: new RegExp(
    `^(?:export )?(?:default )?(?:(?:async )?function (?:\\* )?${NAME}|(?:const|let|var) ${NAME} = (?:async )?(?:function|(?:\\(\\)|\\w+) (?:: [^=]+)?=>))`,
  ),
  python: new RegExp(`^(?:async )?def ${NAME}|^${NAME} = lambda`),
  go: new RegExp(`^func (?:\\(\\) )?${NAME} (?:\\[\\] )?\\(\\)|^${NAME} :?= func \\(\\) .*\\{\\}$(?<!\\(\\)$)`),
  rust: new RegExp(
    `^(?:(?:pub|async|unsafe|const|\\(\\)) )*fn ${NAME}|^let (?:mut )?${NAME} = (?:move )?\\||^macro_rules ! ${NAME}`,
  ),
  java: /^(?!new |return |else |throw )(?:[\w<>,.?[\]]+ )+(\w+) \(\) (?:throws [\w ,.]+)?\{\}$|^Runnable (\w+) = \(\) ->/,
  ruby: new RegExp(`^(?:private )?def (?:self \\. )?${NAME}|^${NAME} = (?:->|lambda|proc) (?:\\(\\) )?\\{\\}$`),
};
const CONTAINER =
  /^(?:(?:public|private|protected|static|final|abstract|pub|\(\)) )*(?:class|module|mod|interface) (\w+)/;

function parametersOf(header: readonly Token[], name: string, language: Language): string[] {
  const after = header.slice(header.findIndex((next) => next.text === name) + 1);
  const list = after.find((next) => next.text === '(')?.items ?? (language === 'ruby' ? after : []);
  return split(list)
    .map(
      (part) =>
        (language === 'java' ? part.at(-1) : part.find((next) => next.kind === 'word' && next.text !== 'mut'))?.text ??
        '',
    )
    .filter((parameter) => parameter !== 'self');
}

export function routineOf(statement: readonly Token[], language: Language, file: string): Routine | undefined {
  const [annotations, rest] = annotationsOf(statement, language);
  const shape = shapeOf(rest.slice(0, 60));
  const container = language === 'js' ? undefined : CONTAINER.exec(shape)?.[1];
  const name = container ?? FUNCTIONS[language].exec(shape)?.slice(1).find(Boolean);
  if (!name) return undefined;
  const arrow = rest.findIndex((next) => next.text === '=>' || next.text === 'lambda');
  const block = language === 'ruby' ? rest.findIndex(isBlock) : rest.findLastIndex(isBlock);
  const hasBlock = block >= 0 && (arrow < 0 || arrow === block - 1);
  const header = rest.slice(0, hasBlock ? block : arrow < 0 ? 3 : arrow + 1);
  return {
    kind: container ? 'container' : 'function',
    name,
    file,
    line: rest[0]?.line ?? 0,
    annotations,
    header,
    parameters: parametersOf(header, name, language),
    body: hasBlock ? (rest[block]?.items ?? []) : rest.slice(header.length),
    tail: hasBlock ? rest.slice(block + 1) : [],
  };
}
