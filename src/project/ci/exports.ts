// What a script hands to later steps, through the files that GitHub gives it.
import { statementsOf } from './script.js';

/** The variables or the outputs that a script sets. One that it works out, or sets under a condition, is unknown. */
export function exportsOf(script: string, file: 'ENV' | 'OUTPUT', before: object = {}): Record<string, string> {
  if (!script.includes(`GITHUB_${file}`)) return {};
  const sets = new RegExp(`\\becho ["']?([\\w-]+)(?:=|(<<))["']?(.*?)["']* *>> *"?\\$\\{?GITHUB_${file}\\}?"?`, 'g');
  const pairs = (statementsOf(script) ?? []).flatMap(({ text, form }) =>
    [...text.matchAll(sets)].flatMap(([, name = '', isLong, written = '']): [string, string][] => {
      const value = written.replace(/^\$\{?GITHUB_WORKSPACE\}?/, '$GITHUB_WORKSPACE').replaceAll('\\"', '"');
      const isPlain = form === 'simple' && !isLong && !/[$`]/.test(value.replace(/^\$GITHUB_WORKSPACE/, ''));
      // Under a condition, the variable may as well keep its value.
      if (form !== 'simple' && name in before) return [];
      return [[name, isPlain ? value : `«${file.toLowerCase()}.${name}»`]];
    }),
  );
  return Object.fromEntries(pairs);
}
