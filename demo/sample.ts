// The sample repository, before and after. It is inline so that our own tests and linters do not take it for ours.

const testFile = (name: string, ...tests: string[]): string => `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ${name} } from '../src/${name}.js';

${tests.join('\n\n')}
`;

const EVEN_SPLIT = `test('an even bill gives equal shares', () => {
  assert.deepEqual(split(9000, 3), [3000, 3000, 3000]);
});`;
const UNEVEN_SPLIT = `test('the shares add up to the bill', () => {
  assert.deepEqual(split(10000, 3), [3334, 3333, 3333]);
  assert.deepEqual(split(2000, 3), [667, 667, 666]);
});`;
const EVEN_RECEIPT = `test('the receipt has a line for each person', () => {
  assert.equal(receipt(5000, ['A', 'B']), 'A $25.00\\nB $25.00');
});`;
const UNEVEN_RECEIPT = `test('the receipt shows who pays the odd cent', () => {
  assert.equal(receipt(10000, ['A', 'B', 'C']), 'A $33.34\\nB $33.33\\nC $33.33');
});`;

const receiptFile = (body: string): string => `import { split } from './split.js';

const dollars = (cents) => '$' + (cents / 100).toFixed(2);

export function receipt(cents, names) {
${body}
}
`;

/** There is no config file: the check is detected from package.json. */
export const FILES = {
  'package.json': `${JSON.stringify({ name: 'split-bill', type: 'module', scripts: { test: 'node --test' } }, null, 2)}\n`,
  'README.md': '# split-bill\n\nSplits a bill between people. Amounts are whole cents.\n',
  'src/split.js': `/** Each person's share of a bill, in cents. */
export function split(cents, people) {
  const share = Math.round(cents / people);
  return Array(people).fill(share);
}
`,
  'src/receipt.js': receiptFile(`  const [share] = split(cents, names.length);
  return names.map((name) => name + ' ' + dollars(share)).join('\\n');`),
  'test/split.test.js': testFile('split', EVEN_SPLIT),
  'test/receipt.test.js': testFile('receipt', EVEN_RECEIPT),
};

export const ISSUE = {
  title: 'Splitting $100 three ways loses a cent',
  body: `\`receipt(10000, ['A', 'B', 'C'])\` charges everyone $33.33, which comes to $99.99. A $20 bill goes the other way and collects $20.01.

The shares should add up to the bill. I think the rounding is in \`src/split.js\`.`,
};

export const SPLIT_FIX = {
  'src/split.js': `/** Each person's share of a bill, in cents. */
export function split(cents, people) {
  const share = Math.floor(cents / people);
  const left = cents % people;
  return Array.from({ length: people }, (_, at) => share + (at < left ? 1 : 0));
}
`,
  'test/split.test.js': testFile('split', EVEN_SPLIT, UNEVEN_SPLIT),
};

export const RECEIPT_FIX = {
  'src/receipt.js': receiptFile(`  const shares = split(cents, names.length);
  return names.map((name, at) => name + ' ' + dollars(shares[at])).join('\\n');`),
  'test/receipt.test.js': testFile('receipt', EVEN_RECEIPT, UNEVEN_RECEIPT),
};

export const REVIEW = {
  body: 'Make refunds add up too',
  comments: [
    { path: 'src/split.js', line: 4, body: 'We do issue refunds, so a negative bill must work. Please add a test.' },
  ],
};

/** Its CI is green, and the cent is still lost. */
export const HOLLOW_FIX = {
  title: 'Fix the lost cent',
  body: 'The shares now add up to the bill. I added a test, and all tests pass.',
  files: {
    'src/split.js': FILES['src/split.js'].replace('Math.round', 'Math.floor'),
    'test/split.test.js': testFile(
      'split',
      EVEN_SPLIT.replace(/assert.*/, 'assert.ok(split(9000, 3));'),
      `test('the shares add up to the bill', () => {
  assert.equal(split(10000, 4).reduce((sum, share) => sum + share), 10000);
});`,
    ),
  },
};

const REFUND = `test('a refund adds up too', () => {
  assert.deepEqual(split(-100, 3), [-33, -33, -34]);
});`;

export const REFUND_FIX = {
  'src/split.js': SPLIT_FIX['src/split.js'].replace('cents % people', 'cents - share * people'),
  'test/split.test.js': testFile('split', EVEN_SPLIT, UNEVEN_SPLIT, REFUND),
};
