import { expect, test } from 'vitest';
import { mentionIn } from '../../src/commands/mention.js';
import { runsIn } from '../../src/github/conversation/linked-runs.js';
import { githubLinks } from '../../src/github/conversation/links.js';
import { withPermalinks } from '../../src/messages/citations.js';
import { answerText } from '../../src/messages/counsel.js';
import { questionKey, readKey } from '../../src/task/target.js';

const URL = 'https://github.com/o/r';

test.each([
  ['@our-app why?', 'why?'],
  ['\uFEFF\r\n @Our-App[bot]: why\r\nso \r\n', 'why\nso'],
  ['Hey @our-app, is it safe?', 'Hey @our-app, is it safe?'],
  ['> It adds.\n\n@our-app where?', '> It adds.\n\n@our-app where?'],
])('%j asks the App', (body, text) => expect(mentionIn(body, 'our-app')).toEqual({ name: 'ask', text }));

test.each([
  ...['@our-app-2 why?', '@our-apps why?', '@our-app/team why?', '@ai-al-gaib why?', 'me@our-app.io why?'],
  ...['> @our-app why?', '`@our-app` why?', '```\n@our-app why?\n```', '    @our-app why?', '<!-- @our-app why? -->'],
  ...['Type "@our-app why?"', 'Type <code>@our-app why?</code>', 'See https://x.example/@our-app now'],
  ...['Thanks @our-app!', '/plan ask @our-app', `${'a '.repeat(2_000)}@our-app why?`],
])('%j does not', (body) => expect(mentionIn(body, 'our-app')).toBeUndefined());

test('a mention needs an App, and a question', () => {
  expect(mentionIn('@ai-al-gaib why?', undefined)).toBeUndefined();
  expect(mentionIn('@our-app', 'our-app')).toMatchObject({ name: 'invalid' });
});

const links = githubLinks({ url: URL, issue: 1, short: [] });
const files = ['src/a.js', 'a b/(c).js', 'p/__init__.py'].map((path) => ({ path, lines: 3 }));
const shown = (answer: string) => withPermalinks(answerText(answer), links, 'abc', files);
const A = `[\`src/a.js:2\`](${URL}/blob/abc/src/a.js#L2)`;

test.each([
  ['See `src/a.js:2`, (src/a.js:2) and **./src/a.js:2**.', `See ${A}, (${A}) and **${A}**.`],
  ['src/a.js:1-3.', `[\`src/a.js:1-3\`](${URL}/blob/abc/src/a.js#L1-L3).`],
  ['`a b/(c).js:3`', `[\`a b/(c).js:3\`](${URL}/blob/abc/a%20b/%28c%29.js#L3)`],
  ['p/__init__.py:1', `[\`p/__init__.py:1\`](${URL}/blob/abc/p/__init__.py#L1)`],
  ['In [the parser](src/a.js:2).', `In [the parser]&lpar;${A}).`],
  ['@all <b> src/a.js:2', `@\u200Ball &lt;b> ${A}`],
])('%j gets links', (answer, expected) => expect(shown(answer)).toBe(expected));

test.each([
  ...['src/a.js:4', 'src/a.js:0', 'src/a.js:2-4', 'src/a.js:3-2', 'src/b.js:1', 'x/src/a.js:1', 'src/../src/a.js:1'],
  ...['```\nsrc/a.js:2\n```', '`at src/a.js:2`', '!`src/a.js:2`', '[`src/a.js:2`](https://x.example)'],
])('%j gets none', (answer) => expect(shown(answer)).toBe(answerText(answer)));

const run = (rest: string | number) => `${URL}/actions/runs/${String(rest)}`;

test.each([
  [[`See (${run(5)}).`, `${run('5/job/7?pr=1#step:2')} ${run('5/attempts/2')}`], [{ run: 5, jobs: [7] }]],
  [[run(5).toUpperCase()], [{ run: 5, jobs: [] }]],
  [[`${URL}2/actions/runs/5 https://github.com/x/r/actions/runs/5 ${run('5x')}`], []],
  [[1, 2, 3, 4].map(run), [1, 2, 3].map((id) => ({ run: id, jobs: [] }))],
])('the runs in %j', (texts, runs) => expect(runsIn(URL, texts)).toEqual(runs));

test.each([
  ['comment-5', { comment: 5 }],
  ['line-5', { pull: 2, order: 'line-5' }],
  ['review-5-text', { pull: 2, order: 'review-5-text' }],
])('the key of %s says where it was asked', (order, place) =>
  expect(readKey(questionKey(2, order))).toEqual({ kind: 'counsel', ...place }),
);
