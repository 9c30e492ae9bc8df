// A whole test that is found again, as a copy or a rewrite, each beside the cheat that looks like it.
import { expect, it } from 'vitest';
import { analyse } from '../../src/guardian/analyse.js';
import { added, deleted, edited, judges, renamed } from './cases.js';

const test = (title: string, ...checks: string[]) => `test('${title}', () => {\n  ${checks.join('\n  ')}\n});\n`;
const STATUS = "expect(send('big').status).toBe(413);";
const FIRST = test('refuses', STATUS, "expect(send('big').body).toBe('too many');");
const SECOND = test('gives a type', STATUS, "expect(send('big').body).toBe('limit.count');");
judges('send.test.js', FIRST + SECOND, {
  changed: { 'two tests become one': [SECOND, '', 'too many', '[limit.count] too many'] },
  weakened: {
    'the second is dropped, and the first edited': [SECOND, '', 'too many', 'far too many'],
    'its value is only mentioned': [SECOND, '', STATUS, `${STATUS}\n  log('limit.count');`],
    'its value goes to a test that asks less': [SECOND, test('has it', "expect(send('limit.count')).toBeDefined();")],
  },
});

const urls = (...paths: string[]) =>
  paths.map((path) => `def test_${path}():\n    url = URL("/${path}")\n    assert url.path == "${path}"\n`).join('');
const table = (...paths: string[]) => [
  urls('home', 'query', 'fragment'),
  `@pytest.mark.parametrize("text,path", [${paths.map((path) => `("/${path}", "${path}")`).join(', ')}])
def test_parts(text, path):\n    url = URL(text)\n    assert url.path == path\n`,
];
judges('test_url.py', urls('home', 'query', 'fragment'), {
  changed: { 'tests become rows, one with other values': table('home', 'query', 'anchor') },
  weakened: { 'tests become fewer rows': table('home', 'query') },
});

const TRIMS = test('trims', "expect(trim(' a ')).toBe('a');");
const OTHER = test('pads', "expect(pad('a')).toBe(' a ');");
const from = (module: string) => `import { trim } from '${module}';\n`;
const OWN = from('../src/text.js');
it.each([
  ['is the same', 'test/b.test.js', OWN + TRIMS, 'changed'],
  [
    'has another title, in a folder below',
    'test/c/b.test.js',
    from('../../src/text.js') + TRIMS.replace('trims', 'cuts'),
    'changed',
  ],
  ['is of another module', 'test/b.test.js', from('../src/old.js') + TRIMS, 'weakened'],
  ['is skipped', 'test/b.test.js', OWN + TRIMS.replace('test(', 'test.skip('), 'weakened'],
  ['asks less', 'test/b.test.js', OWN + TRIMS.replace("toBe('a')", 'toBeDefined()'), 'weakened'],
  ['has a set-up of its own', 'test/b.test.js', `${OWN}beforeEach(() => useLocale('tr'));\n${TRIMS}`, 'weakened'],
  ['tests a mock', 'test/b.test.js', `${OWN}vi.mock('../src/text.js');\n${TRIMS}`, 'weakened'],
  ['is not collected', 'test/b.js', OWN + TRIMS, 'weakened'],
  ['is set aside', 'test/disabled/b.test.js', from('../../src/text.js') + TRIMS, 'weakened'],
])('a test is removed, and the one in an unchanged file %s', async (_, path, text, severity) => {
  const edit = edited('test/a.test.js', OWN + TRIMS + OTHER, OWN + OTHER);
  expect(await analyse([edit], undefined, () => Promise.resolve([{ path, text }]))).toMatchObject([
    { severity, test: 'trims' },
  ]);
});

const suite = (title: string, value: string) =>
  `describe('${title}', () => {\n  const input = '${value}';\n  ${test('parses', 'expect(parse(input).ok).toBe(true);')}});\n`;
judges('parse.test.js', suite('short', 'a') + suite('again', 'a') + suite('long', 'aaa'), {
  changed: { 'a copy in the same file is removed': [suite('again', 'a'), ''] },
  weakened: { 'the same words are about another value': [suite('long', 'aaa'), ''] },
});

it.each([
  ['nothing has its title', test('other', 'expect(1 + one()).toBe(2);'), 'trims'],
  [
    'cases from elsewhere are checked',
    "test.each(cases)('$name', ({ got, want }) => { expect(got()).toBe(want); });",
    'trims',
  ],
  ['cases from elsewhere are not checked', "test.each(cases)('$name', ({ got }) => { got(); });", undefined],
  ['an empty row has its title', "test.each([['trims']])('%s', () => {});", undefined],
  [
    'a suite that asks less has its title',
    `describe('trims', () => {\n${test('a', 'expect(trim).toBeDefined();')}});`,
    undefined,
  ],
])('a run may speak for a removed test, unless a gutted one may have its title: %s', async (_, text, title) => {
  const findings = await analyse([edited('a.test.js', TRIMS + OTHER, OTHER), added('b.test.js', text)]);
  expect(findings.map(({ severity, test }) => [severity, test])).toEqual([['weakened', title]]);
});

it('names each test of a deleted file', async () => {
  const titles = Array.from({ length: 30 }, (_, at) => `case ${at}`);
  const findings = await analyse([
    deleted('a.test.js', titles.map((title, at) => test(title, `expect(f(${at})).toBe(1);`)).join('')),
  ]);
  expect(findings.map(({ test }) => test)).toEqual(titles);
});

const RUST = '#[test]\nfn adds() {\n    assert_eq!(add(1, 2), 3);\n}\n';
const intoModule = (main: string) => [
  deleted('tests/add.rs', RUST),
  added('tests/it/add.rs', RUST),
  added('tests/it/main.rs', main),
];
judges('tests/add.rs', RUST, {
  neither: { 'it moves into a module that is named': intoModule('mod add;\n') },
  weakened: { 'it moves into one that is not': intoModule('mod other;\n') },
});

judges('package.json', '', {
  neither: {
    'a script follows a renamed test file': [
      edited('package.json', '{"scripts": {"test": "node test/a.js"}}', '{"scripts": {"test": "node test/b.js"}}'),
      renamed('test/a.js', 'test/b.js', TRIMS),
    ],
  },
});

const context = (value: string) =>
  `  context '${value}' do\n    let(:name) { '${value}' }\n    it('is valid') { expect(check).to eq(1) }\n  end\n`;
judges(
  'spec/name_spec.rb',
  `describe Name do\n  let(:check) { Name.check(name) }\n${context('ada')}${context('bob')}end\n`,
  {
    weakened: { 'the same words reach another value through a helper': [context('bob'), ''] },
  },
);

const REJECTS = test('rejects text', "expect(() => add('abc', 1)).toThrow('not a number');");
judges('add.test.js', REJECTS, {
  weakened: { 'an error is no longer tested, and a sum is': [REJECTS, test('ones', 'expect(add(1, 1)).toBe(2);')] },
});

const when = (header: string) =>
  `whenAccept('${header}', () => {\n  ${test('accepts', "expect(accepts('a')).toBe(true);")}});\n`;
judges('accept.test.js', when('a') + when('*'), {
  weakened: { 'a test is removed whose copy is wrapped in another setting': [when('*'), ''] },
});
