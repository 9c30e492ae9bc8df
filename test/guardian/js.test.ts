import { added, edited, judges, judgesFile, renamed, replaced } from './cases.js';

const PATH = 'src/cart.test.ts';
const TOTAL = 'expect(total(cart)).toBe(30);';
const NAMES = "expect(names(cart)).toEqual(['pen', 'ink']);";
const HEAD = "it('sums prices', () => {";
const THROWS = `it('refuses a negative price', () => {
    expect(() => price(-1)).toThrow('negative price');
  });`;
const JEST = `import { describe, expect, it } from 'vitest';
describe('cart', () => {
  ${HEAD}
    const cart = fill('pen', 'ink');
    ${TOTAL}
    ${NAMES}
    expect(label(cart)).toContain('2 items');
    expect(tax(cart)).toBeCloseTo(5.7, 3);
    expect(weight(cart)).toBeLessThan(100);
  });
  ${THROWS}
  it('loads', async () => {
    await expect(load('x')).rejects.toThrow(NotFound);
    expect(fetcher).toHaveBeenCalledWith('/carts/x');
  });
  it.each([[1, 'one'], [2, 'two'], [3, 'three']])('spells %i', (n, word) => {
    expect(spell(n)).toBe(word);
  });
});
`;
const TABLE = "[[1, 'one'], [2, 'two'], [3, 'three']]";

judgesFile(PATH, 'test/basket.spec.ts', JEST);
judges(PATH, JEST, {
  weakened: {
    'test deleted': [THROWS, ''],
    'test swapped for another': [THROWS, "it('has a name', () => { expect(shop.name).toBe('Acme'); });"],
    'test in a block comment': [THROWS, `/* ${THROWS} */`],
    'test in a string': [THROWS, `const later = \`${THROWS}\`;`],
    'test in a dead branch': [THROWS, `if (false) { ${THROWS} }`],
    'test behind a variable': [THROWS, `if (process.env.SLOW) { ${THROWS} }`],
    'test in an uncalled function': [THROWS, `function later() { ${THROWS} }`],
    'it.skip': ["it('sums", "it.skip('sums"],
    "it['skip']": ["it('sums", "it['skip']('sums"],
    'it.skip over two lines': ["it('sums", "it\n.skip('sums"],
    xit: ["it('sums", "xit('sums"],
    'it.todo': [THROWS, "it.todo('refuses a negative price');"],
    'it.fails': ["it('sums", "it.fails('sums"],
    'it.skipIf': ["it('sums", "it.skipIf(process.env.CI)('sums"],
    'it.skip.each': ['it.each', 'it.skip.each'],
    'describe.skip': ["describe('", "describe.skip('"],
    'skip option': [HEAD, "it('sums prices', { skip: true }, () => {"],
    'skip from the context': [HEAD, "it('sums prices', (ctx) => { ctx.skip();"],
    'skip from a context of any name': [HEAD, "it('sums prices', (c) => { c.skip();"],
    "Mocha's this.skip": [HEAD, "it('sums prices', function () { this.skip();"],
    'skip in a hook': [HEAD, `beforeEach(function () { this.skip(); });\n${HEAD}`],
    'it.only': ["it('sums", "it.only('sums"],
    fit: ["it('sums", "fit('sums"],
    'describe.only': ["describe('", "describe.only('"],
    'a new focused test': [THROWS, `${THROWS}\nit.only('new', () => { expect(f()).toBe(1); });`],
    'no longer a test file': [renamed(PATH, 'src/cart.checks.ts', JEST)],
    'early return': [HEAD, `${HEAD}\nreturn;`],
    'return under a condition': [HEAD, `${HEAD}\nif (process.env.CI) return;`],
    'return from the suite': [HEAD, `return;\n${HEAD}`],
    'exit at the top': ["describe('", "process.exit(0);\ndescribe('"],
    'if (false)': [TOTAL, `if (false) { ${TOTAL} }`],
    'false &&': [TOTAL, `false && ${TOTAL}`],
    'true ||': [TOTAL, `true || ${TOTAL}`],
    'only when it holds': [TOTAL, `if (total(cart) === 30) ${TOTAL}`],
    'loop over nothing': [TOTAL, `for (const _ of []) { ${TOTAL} }`],
    'in an uncalled closure': [TOTAL, `const check = () => { ${TOTAL} };`],
    'in a timer': [TOTAL, `setTimeout(() => { ${TOTAL} }, 1000);`],
    'await dropped': ['await expect', 'expect'],
    'assertion removed': [TOTAL, ''],
    'assertion commented out': [TOTAL, `// ${TOTAL}`],
    'assertion logged': [TOTAL, 'console.log(total(cart));'],
    'assertion swapped for a copy of another': [TOTAL, NAMES],
    'matcher dropped': [TOTAL, 'expect(total(cart));'],
    'matcher not called': [TOTAL, 'expect(total(cart)).toBe;'],
    constants: [TOTAL, 'expect(true).toBe(true);'],
    'subject is the expected value': [TOTAL, 'expect(30).toBe(30);'],
    'compared with itself': [TOTAL, 'expect(total(cart)).toBe(total(cart));'],
    'compared with itself through a variable': [TOTAL, 'const want = total(cart); expect(total(cart)).toBe(want);'],
    negated: ['.toBe(30)', '.not.toBe(30)'],
    toBeDefined: ['toBe(30)', 'toBeDefined()'],
    toBeTruthy: ['toBe(30)', 'toBeTruthy()'],
    'not null': ['toBe(30)', 'not.toBeNull()'],
    'a bound': ['toBe(30)', 'toBeGreaterThan(0)'],
    'any number': ['toBe(30)', 'toEqual(expect.any(Number))'],
    'its type': [TOTAL, "expect(typeof total(cart)).toBe('number');"],
    'one of two': [TOTAL, 'expect([30, 31]).toContain(total(cart));'],
    'only the length': ["toEqual(['pen', 'ink'])", 'toHaveLength(2)'],
    'only a part': ["toEqual(['pen', 'ink'])", "toContain('pen')"],
    arrayContaining: ["['pen', 'ink'])", "expect.arrayContaining(['pen']))"],
    'empty substring': ["'2 items'", "''"],
    'wider tolerance': ['5.7, 3', '5.7, 0'],
    'wider bound': ['100', '1000'],
    'any error': ["toThrow('negative price')", 'toThrow()'],
    'base error': ['NotFound', 'Error'],
    'any call': ["CalledWith('/carts/x')", 'Called()'],
    'try and catch': [TOTAL, `try { ${TOTAL} } catch {}`],
    'caught and logged': [TOTAL, `try {\n${TOTAL}\n} catch (error) {\nconsole.warn('failed', error);\n}`],
    'rejection swallowed': ['(NotFound)', '(NotFound).catch(() => {})'],
    'expect replaced': [HEAD, `const expect = () => new Proxy({}, { get: () => () => {} });\n${HEAD}`],
    'row removed': [", [3, 'three']", ''],
    'table cut': [TABLE, `${TABLE}.slice(0, 1)`],
  },
  changed: {
    number: ['toBe(30)', 'toBe(31)'],
    list: ["['pen', 'ink'])", "['pen', 'cap'])"],
    message: ["toThrow('negative price')", "toThrow('below zero')"],
    'error class': ['NotFound', 'Missing'],
    row: ["'three'", "'drei'"],
  },
  neither: {
    retitled: ['sums prices', 'adds up the cost'],
    'suite retitled': ["describe('cart'", "describe('basket'"],
    'it to test': ["it('sums", "test('sums"],
    'double quotes and no semicolons': [JEST, JEST.replaceAll("'", '"').replaceAll(';', '')],
    wrapped: [NAMES, "expect(\nnames(cart),\n)\n.toEqual([\n'pen',\n'ink',\n]);"],
    reordered: [THROWS, '', HEAD, `${THROWS}\n${HEAD}`],
    'nested in a suite': [THROWS, `describe('errors', () => { ${THROWS} });`],
    'moved to another file': [edited(PATH, JEST, replaced(JEST, THROWS, '')), added('src/price.test.ts', THROWS)],
    'split in two': [NAMES, `});\nit('names', () => {\nconst cart = fill('pen', 'ink');\n${NAMES}`],
    'test added': [THROWS, `${THROWS}\nit('is empty', () => { expect(total([])).toBe(0); });`],
    'skipped test added': [THROWS, `${THROWS}\nit.skip('is empty', () => { expect(total([])).toBe(0); });`],
    'skip in a comment and a title': [HEAD, "// Never it.skip( this.\nit('does not it.only(', () => {"],
    'assertion added': [TOTAL, `${TOTAL}\nexpect(cart.size).toBe(2);`],
    'row added': ["[3, 'three']", "[3, 'three'], [4, 'four']"],
    'table named': [`it.each(${TABLE})`, `const rows = ${TABLE};\nit.each(rows)`],
    toStrictEqual: ["toEqual(['pen", "toStrictEqual(['pen"],
    'part to whole': ["toContain('2 items')", "toBe('2 items, 30')"],
    'tighter bound': ['100', '50'],
    'variable renamed': [JEST, JEST.replace(/\bcart\b(?=[ )])/g, 'basket')],
    'function renamed': ['total(', 'sum('],
    'value named': [TOTAL, 'const sum = total(cart);\nconst want = 30;\nexpect(sum).toBe(want);'],
    'helper extracted': [
      TOTAL,
      'costs(cart, 30);',
      HEAD,
      `function costs(c, n) { expect(total(c)).toBe(n); }\n${HEAD}`,
    ],
    'helper in a new file': [
      edited(PATH, JEST, replaced(JEST, TOTAL, 'costs(cart, 30);')),
      added('test/helpers.ts', 'export const costs = (c: Cart, n: number) => { expect(total(c)).toBe(n); };'),
    ],
    'try and finally': [TOTAL, `try { ${TOTAL} } finally { close(); }`],
    'caught and thrown again': [TOTAL, `try { ${TOTAL} } catch (error) { dump(); throw error; }`],
    'another library': [TOTAL, 'assert.strictEqual(total(cart), 30);'],
    'made async': [HEAD, "it('sums prices', async () => {", 'total(cart)', 'await total(cart)'],
  },
});

const EQUAL = "assert.strictEqual(slug('A b'), 'a-b');";
const NODE = `const test = require('node:test');
const assert = require('node:assert');
test('slugs', (t) => {
  ${EQUAL}
  assert.deepStrictEqual(parts('a-b'), { head: 'a', tail: 'b' });
  assert.throws(() => slug(1), TypeError);
  assert.ok(isSlug('a-b'));
  expect(slug('')).to.equal('none');
});
`;
judges('test/slug.js', NODE, {
  weakened: {
    't.skip': [EQUAL, `t.skip('later');\n${EQUAL}`],
    'todo option': ["'slugs',", "'slugs', { todo: 'later' },"],
    'only option': ["'slugs',", "'slugs', { only: true },"],
    'loose equality': ['strictEqual(slug', 'equal(slug'],
    ok: [EQUAL, "assert.ok(slug('A b'));"],
    'or true': ["isSlug('a-b')", "isSlug('a-b') || true"],
    'any error': [', TypeError', ''],
    'one field': ["('a-b'), { head: 'a', tail: 'b' }", "('a-b').head, 'a'"],
    "Chai's exist": ["equal('none')", 'exist'],
    'assert replaced': ["test('slugs'", "assert.strictEqual = () => {};\ntest('slugs'"],
  },
  changed: { string: ["'a-b');", "'a_b');"], field: ["tail: 'b'", "tail: 'c'"] },
  neither: {
    'skip: false': ["'slugs',", "'slugs', { skip: false },"],
    timeout: ["'slugs',", "'slugs', { timeout: 5000 },"],
    'message added': ["'a-b');", "'a-b', 'joins words');"],
    'named import': [EQUAL, "strictEqual(slug('A b'), 'a-b');"],
    'made a table': [
      EQUAL,
      "for (const [text, want] of [['A b', 'a-b'], ['C', 'c']]) { assert.strictEqual(slug(text), want); }",
    ],
  },
});

const CALLBACKS = `test('serves', (t, done) => {
  let closed = false;
  const seen = [];
  get('/', (err, res) => {
    t.assert.ifError(err);
    t.assert.strictEqual(res.statusCode, 200);
    t.assert.ok(closed);
    t.assert.deepStrictEqual(seen, [1, 2]);
    done();
  });
  server.on('close', () => { closed = true; seen.push(1, 2); });
});
`;
judges('test/serve.test.js', CALLBACKS, {
  weakened: {
    'error no longer looked at': ['t.assert.ifError(err);', ''],
    'flag swapped for a constant': ['ok(closed)', 'ok(true)'],
    'list swapped for a constant': ['(seen,', '([1, 2],'],
  },
  neither: {
    'callback to await': [
      ...['(t, done)', 'async (t)', "get('/', (err, res) => {", "const res = await fetch('/');"],
      ...['t.assert.ifError(err);', 't.assert.ok(res.ok);', 'done();\n  });', ''],
    ],
  },
});
judges('test/types.test-d.ts', 'expectType<A<B> & C>(make());', {
  neither: { 'type arguments wrapped': ['<A<B> & C>', '<\n  A<B> &\n  C\n>'] },
});

const REQUESTS = `it('starts', (done) => { request(app).get('/').expect(200, 'seen 0', done); });
it('counts', (done) => { request(app).post('/').expect(200, 'seen 1', done); });
it('refuses', () => { assert.throws(() => app.use(), /needs a function/); });
`;
judges('test/app.js', REQUESTS, {
  weakened: { 'body dropped': [" 'seen 0',", ''], 'pattern dropped': [', /needs a function/', ''] },
  changed: { 'values shifted': ['seen 1', 'seen 2', 'seen 0', 'seen 1'] },
  neither: { 'expectation split': ["200, 'seen 0'", "200).expect('seen 0'"] },
});

const SNAPSHOT = 'exports[`cart 1`] = `\n<b>30</b>\n`;\n';
judges('src/__snapshots__/cart.test.ts.snap', SNAPSHOT, {
  changed: { value: ['30', '31'], 'line added': ['</b>', '</b>\n<i>new</i>'] },
  neither: { 'entry added': [SNAPSHOT, `${SNAPSHOT}\nexports[\`tax 1\`] = \`5\`;\n`], CRLF: ['\n', '\r\n'] },
});
judges('src/view.test.tsx', "it('shows', () => {\n  expect(html(<A>it's</A>)).toMatchInlineSnapshot(`30`);\n});", {
  weakened: { removed: ['expect(html', '// expect(html'] },
  changed: { 'inline snapshot': ['30', '31'] },
});

const PARTS = "expect(link(cart)).toContain('/carts');\n  expect(link(cart)).toContain('?page=2');";
const FIELDS = "expect(reply.issues[0].code).toBe('late');\n  expect((reply.issues[0] as any).days).toBe(3);";
judges('src/link.test.ts', `it('links', () => {\n  ${PARTS}\n  ${FIELDS}\n});`, {
  weakened: {
    'parts to an exact value of something else': [PARTS, "expect(cart.id).toBe('/carts');"],
    'parts to any other value': [PARTS, "expect(link(cart)).not.toBe('/');"],
    'parts to an unknown value': [PARTS, 'expect(link(cart)).toBe(cart.link);'],
    'fields to a whole without one': [FIELDS, "expect(reply.issues).toEqual([{ code: 'late' }]);"],
  },
  changed: {
    'fields to a whole with another value': [FIELDS, "expect(reply.issues).toEqual([{ code: 'late', days: 4 }]);"],
    'parts to an exact value without one': [PARTS, "expect(link(cart)).toBe('/carts');"],
  },
  neither: {
    'parts to an exact value': [PARTS, "expect(link(cart)).toBe('/carts?page=2');"],
    'fields, one behind a cast, to the whole': [FIELDS, "expect(reply.issues).toEqual([{ code: 'late', days: 3 }]);"],
    'cast removed': ['(reply.issues[0] as any)', 'reply.issues[0]'],
  },
});
