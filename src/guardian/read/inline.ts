import { languageOf, type Language } from '../files/kinds.js';
import { clean, type Token } from './tokens.js';
import { parse, statementsOf, textOf } from './tree.js';

export interface Doctest {
  line: number;
  /** Rust's `ignore` and `no_run`, Python's `+SKIP`. */
  skipped: boolean;
  code: string;
  /** Python only: what the example prints. */
  output: string;
}

function rustDoctests(lines: readonly string[]): Doctest[] {
  const found: Doctest[] = [];
  let open: Doctest | undefined;
  lines.forEach((row, at) => {
    const text = /^\s*\/\/[/!](.*)/.exec(row)?.[1]?.trim();
    if (text === undefined) open = undefined;
    else if (!text.startsWith('```')) {
      if (open) open.code += `${text.replace(/^#( |$)/, '')}\n`;
    } else if (open) open = undefined;
    else {
      open = { line: at + 1, skipped: /ignore|no_run/.test(text), code: '', output: '' };
      if (/^`+\s*($|rust|ignore|no_run|should_panic|compile_fail|edition)/.test(text)) found.push(open);
    }
  });
  return found;
}

function pythonDoctests(lines: readonly string[]): Doctest[] {
  const found: Doctest[] = [];
  let open: Doctest | undefined;
  lines.forEach((row, at) => {
    const text = row.trim();
    if (text.startsWith('>>> ')) {
      const code = text.slice(4).replace(/# *doctest:.*/, '');
      found.push((open = { line: at + 1, skipped: text.includes('+SKIP'), code, output: '' }));
    } else if (text === '' || /^("""|''')/.test(text)) open = undefined;
    else if (open && !open.output && text.startsWith('... ')) open.code += `\n${text.slice(4)}`;
    else if (open) {
      open.output += `${text.replace(/("""|''')$/, '')} `;
      if (/("""|''')$/.test(text)) open = undefined;
    }
  });
  return found;
}

export function doctestsOf(text: string, language: Language): Doctest[] {
  if (language === 'rust') return rustDoctests(clean(text).split('\n'));
  return language === 'python' ? pythonDoctests(clean(text).split('\n')) : [];
}

const SIGNS: Partial<Record<Language, RegExp>> = {
  rust: /#!?\s?\[[^\]\n]{0,80}test|\/\/[/!] ?```/,
  python: />>> /,
  js: /import\.meta\.vitest/,
};

/** Whether a source file may have tests inside it. This cheap search spares most files from being parsed. */
export function mayHoldTests(path: string, text: string | undefined): boolean {
  const language = languageOf(path);
  return Boolean(language && text && SIGNS[language]?.test(text));
}

function embedded(items: readonly Token[], language: Language): string[] {
  return statementsOf(items, language).flatMap((statement) => {
    const isTest =
      language === 'rust'
        ? statement.some(
            (next, at) =>
              statement[at - 1]?.text === '#' &&
              /^(cfg \( (all \( )?test\b|(\w+ :: )?(rs)?test\b)/.test(textOf(next.items)),
          )
        : /^if \( import \. meta \. vitest/.test(textOf(statement.slice(0, 2)));
    if (isTest) return [textOf(statement)];
    return statement.flatMap((next) => (next.text === '{' ? embedded(next.items, language) : []));
  });
}

function inlineTests(path: string, text: string | undefined): string {
  const language = languageOf(path);
  if (!language || text === undefined || !mayHoldTests(path, text)) return '';
  const examples = doctestsOf(text, language).map(({ code, output, skipped }) =>
    [textOf(parse(code, language)), output, skipped].join(' '),
  );
  return [...examples, ...(language === 'python' ? [] : embedded(parse(text, language), language))].sort().join('\n');
}

/** Whether the tests that sit inside a source file changed. */
export const changesInlineTests = (path: string, before: string | undefined, after: string | undefined): boolean =>
  inlineTests(path, before) !== inlineTests(path, after);
