/** Finds files by the end of their path, without its extension: `a/b` finds `src/a/b.py`. */
export function byEnding(files: readonly string[]): (ending: string) => readonly string[] {
  const found = new Map<string, string[]>();
  for (const file of files) {
    const parts = file.replace(/\.\w+$/, '').split('/');
    for (const ending of parts.map((_, at) => parts.slice(at).join('/')))
      if (!found.get(ending)?.push(file)) found.set(ending, [file]);
  }
  return (ending) => found.get(ending) ?? [];
}
