import type { Token } from './syntax/tokens.js';
import { isBlock, shapeOf, split } from './syntax/tree.js';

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
}

/** The patterns match the `shapeOf` a statement without its annotations, and capture the name that it defines. */
export interface RoutineStyle {
  functions: RegExp;
  containers?: RegExp;
  /** Whether a type is written before the name of its variable or parameter. */
  typeComesFirst?: true;
  /** The annotation that starts at this token, and the number of its tokens. */
  annotationAt?: (statement: readonly Token[], at: number) => [Annotation, number] | undefined;
}

/** Reads `@a.b(c)`. */
export function afterAtSign(statement: readonly Token[], start: number): [Annotation, number] | undefined {
  if (statement[start]?.text !== '@') return undefined;
  let at = start + 1;
  while (statement[at + 1]?.text === '.') at += 2;
  const args = statement[at + 1]?.text === '(' ? statement[at + 1]?.items : undefined;
  return [{ name: statement[at]?.text ?? '', args: args ?? [] }, at - start + (args ? 2 : 1)];
}

function parametersOf(header: readonly Token[], name: string, { typeComesFirst }: RoutineStyle): string[] {
  const after = header.slice(header.findIndex((next) => next.text === name) + 1);
  return split(after.find((next) => next.text === '(')?.items ?? [])
    .map(
      (part) =>
        (typeComesFirst ? part.at(-1) : part.find((next) => next.kind === 'word' && next.text !== 'mut'))?.text ?? '',
    )
    .filter((parameter) => parameter !== 'self');
}

export function routineOf(statement: readonly Token[], style: RoutineStyle, file: string): Routine | undefined {
  const annotations: Annotation[] = [];
  const rest: Token[] = [];
  for (let at = 0; at < statement.length;) {
    const [annotation, length = 1] = style.annotationAt?.(statement, at) ?? [];
    if (annotation) annotations.push(annotation);
    else rest.push(statement[at] as Token);
    at += length;
  }
  const shape = shapeOf(rest.slice(0, 60));
  const container = style.containers?.exec(shape)?.[1];
  const name = container ?? style.functions.exec(shape)?.slice(1).find(Boolean);
  if (!name) return undefined;
  const arrow = rest.findIndex((next) => next.text === '=>' || next.text === 'lambda');
  const block = rest.findLastIndex(isBlock);
  const hasBlock = block >= 0 && (arrow < 0 || arrow === block - 1);
  const header = rest.slice(0, hasBlock ? block : arrow < 0 ? 3 : arrow + 1);
  return {
    kind: container ? 'container' : 'function',
    name,
    file,
    line: rest[0]?.line ?? 0,
    annotations,
    header,
    parameters: parametersOf(header, name, style),
    body: hasBlock ? (rest[block]?.items ?? []) : rest.slice(header.length),
  };
}
