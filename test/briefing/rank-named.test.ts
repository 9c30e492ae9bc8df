import { expect, test } from 'vitest';
import { namedIn } from '../../src/briefing/rank/named.js';

const PATHS = [
  ...['package.json', 'web/package.json', 'src/add.js', 'src/add.json', 'a/index.ts', 'b/index.ts', 'script/test'],
  ...['Makefile', 'LICENSE', '.env', 'app/[id]/page.tsx', 'app/page.tsx', 'docs/User Guide.md', '문서/설정.md'],
];

test.each([
  ['Fix src/add.js.', [['src/add.js']]],
  ['see `ADD.JS:12`', [['src/add.js']]],
  ['add.js를 고쳐 주세요', [['src/add.js']]],
  ['at C:\\code\\src\\add.js:3:1', [['src/add.js']]],
  ['https://example.com/o/r/blob/main/b/index.ts#L3', [['b/index.ts']]],
  ['index.ts', [['a/index.ts', 'b/index.ts']]],
  ['package.json', [['package.json']]],
  ['./web/package.json', [['web/package.json']]],
  ['app/[id]/page.tsx', [['app/[id]/page.tsx']]],
  ['the user guide.md', [['docs/User Guide.md']]],
  ['설정.md'.normalize('NFD'), [['문서/설정.md']]],
  ['the makefile and LICENSE', [['Makefile'], ['LICENSE']]],
  ['run script/test with .env', [['script/test'], ['.env']]],
  ['test the license', []],
  ['quick-add.js, add.js.map and process.env', []],
])('%j names %j', (request, groups) => {
  expect(namedIn(request, PATHS)).toEqual(groups);
});
