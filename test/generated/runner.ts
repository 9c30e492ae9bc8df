import type { Files, Suite, Test } from './project.js';

export interface Runner {
  /** How often it is picked. The costly ones are picked seldom. */
  weight: number;
  isMissing?: boolean;
  /** It comes from our own node_modules, which the sandbox would not show. */
  isLent?: boolean;
  command: string;
  /** The command that stops at the first failure. */
  stop?: string;
  spoils?: NonNullable<Suite['spoiled']>[];
  /** All but the test files. */
  source: (suite: Suite) => Files;
  path: (file: string) => string;
  header: (moreImports: string) => string;
  /** An import of something that is not there. */
  absent: string;
  test: (test: Test) => string;
}

/** The source's functions. `exit` is a language's statement, and `define` gets it for the function that exits. */
export function functions(
  { returns, exit: planted }: Suite,
  exit: (code: number) => string,
  define: (name: string, first: string, value: string) => string,
  onImport: (statement: string) => string = (statement) => statement,
): string {
  const all = Object.entries(returns).map(([id, value]) =>
    define(`f${id}`, planted?.at === Number(id) ? exit(planted.code) : '', value),
  );
  return `${[...(planted?.at === 'import' ? [onImport(exit(planted.code))] : []), ...all].join('\n')}\n`;
}
