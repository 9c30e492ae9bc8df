/** How most languages declare a name: after a keyword, as a method with a body, or as an export. */
const DECLARES =
  /\b(?:function\*?|class|const|let|var|def|fn|func(?: \([^()\n]*\))?|type|struct|enum|trait|interface|record|mod|module|package) +(?:mut |self\.)?([\w$]+)|^[ \t]*(?:[\w<>[\],.?]+ )*([\w$]+) ?\([^()]{0,500}\)(?::[^{\n]+| throws [\w., ]+)? ?\{|\bexports\.([\w$]+) =/gm;

export interface Source {
  path: string;
  before?: string;
  after?: string;
}

export const declarationsIn = (text: string): { name: string; at: number }[] =>
  Array.from(text.matchAll(DECLARES), ({ 1: named, 2: method, 3: exported = '', index }) => ({
    name: named ?? method ?? exported,
    at: index,
  }));

/** The names that these files stop declaring, and those that they begin to. A rename does both. A file declares its own name. */
export function renamedIn(files: readonly Source[]): Set<string> {
  const namesIn = (path: string, text: string): string[] => [
    ...path.replace(/\.\w+$/, '').split('/'),
    ...declarationsIn(text).map(({ name }) => name),
  ];
  const namesOn = (side: 'before' | 'after'): Set<string> =>
    new Set(files.flatMap(({ path, [side]: text }) => (text === undefined ? [] : namesIn(path, text))));
  const [old, now] = [namesOn('before'), namesOn('after')];
  const gone = [...old].filter((name) => !now.has(name));
  return new Set(gone.length > 0 ? [...gone, ...[...now].filter((name) => !old.has(name))] : []);
}
