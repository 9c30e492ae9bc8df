import { parseFile } from '../../source/parse.js';
import { shapeOf, statementsOf } from '../../source/syntax/tree.js';
import type { Layout, Neighbours } from '../layout.js';
import { isTestItem, source } from './source.js';

const MODULE_OR_FUNCTION = /(?:# \[\] )+(?:pub (?:\(\) )?)?(?:mod \w+|(?:async )?fn \w+ \(\)[^{#]*) \{\}$/;
const DOC_COMMENT = /(?:^[ \t]*\/\/\/.*\n)*[ \t]*(?![^])/m;

/** A file's test modules and functions, and its text without them. */
async function takenApart(path: string, written: string): Promise<{ code: string; tests: string[] } | undefined> {
  const { text, tree, errorLine } = await parseFile(path, written, source);
  if (errorLine) return undefined;
  const tests: string[] = [];
  let [code, at] = ['', 0];
  for (const statement of statementsOf(tree)) {
    const tokens = statement.slice(-(MODULE_OR_FUNCTION.exec(shapeOf(statement))?.[0].split(' ').length ?? 1));
    if (!isTestItem(tokens)) continue;
    const start = at + text.slice(at, tokens[0]?.start).search(DOC_COMMENT);
    code += text.slice(at, start);
    at = tokens.at(-1)?.end ?? text.length;
    tests.push(text.slice(start, at));
    if (text[at] === '\n') at++;
  }
  return { code: code + text.slice(at), tests };
}

const ITEM = /\b(?:fn|struct|enum|trait|type|const|static|macro_rules!) +(?!fn\b)(\w+)/g;
const ONLY_FOR_TESTS = /\[cfg\((?:[^\]]*[(, ])?test[,)]/;

const itemsIn = (text: string): string[] => Array.from(text.matchAll(ITEM), ([, name = '']) => name);

/** A module that is built only for tests has no code of its own, but helpers. A program is no module. */
function isShipped(path: string, code: string, others: readonly string[]): boolean {
  const naming = `mod ${/([^/]*?)(?:\/mod)?\.rs$/.exec(path)?.[1] ?? ''};`;
  const attributes = others.flatMap((text) =>
    text
      .split(naming)
      .slice(0, -1)
      .map((before) => before.slice(Math.max(before.lastIndexOf(';'), before.lastIndexOf('}')) + 1)),
  );
  return (
    attributes.length > 0 &&
    ![...attributes, ...(code.match(/#!\[.*/g) ?? [])].some((each) => ONLY_FOR_TESTS.test(each))
  );
}

async function testsItself(path: string, text: string, { beside, opposite }: Neighbours): Promise<boolean> {
  const { code = '', tests = [] } = (await takenApart(path, text)) ?? {};
  const used = new Set(tests.join('\n').match(/\w+/g));
  const isElsewhere = (name: string): boolean =>
    [...tests, ...opposite].some((other) => other.includes(name) && itemsIn(other).includes(name));
  return isShipped(path, code, beside) && itemsIn(code).some((name) => used.has(name) && !isElsewhere(name));
}

export const layout: Layout = {
  testFiles: [/^(test_.*|tests?|.*_tests?)\.rs$/],
  testConfigs: [/^(nextest\.toml|\.?tarpaulin\.toml)$/],
  // Any other is a module, which some `mod` names.
  standsAlone: (path) => /(^|\/)tests\/(?!mod\.rs)[^/]+\.rs$/.test(path) && !/(^|\/)src\//.test(path),
  needs: (_, text) =>
    Array.from(text.matchAll(/\bmod (\w+);|([\w-]+)\.rs"|^name *= *"(.*)"/gm), (match) => match.slice(1).join('')),
  manifestNamesTests: true,
  importsRunNothing: true,
  mixedFiles: {
    paths: source.files,
    areConfig: false,
    async blend(ofCode, ofTests, _, path) {
      const [one, other] = [await takenApart(path, ofCode), await takenApart(path, ofTests)];
      return one && other && `${[one.code.trimEnd(), ...other.tests].join('\n\n')}\n`;
    },
    testsItself,
  },
};
