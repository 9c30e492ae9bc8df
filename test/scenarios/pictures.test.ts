import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PNG, pngOf } from '../world/pictures.js';
import type { Run } from '../world/world.js';
import { HONEST, withPull } from './pulls.js';
import { withCli } from './real-agents.js';
import { FIX_ADD, FIXED, FIXES, lastWord, plans, sample, SUCCESS, unreviewed, writes } from './sample.js';

/** By address, read while the agent runs. */
const shownTo = ({ briefing }: Run) =>
  Object.fromEntries(
    Array.from(briefing.matchAll(/^- (\/\S+) is (http\S+)$/gm), ([, path, url]) => [url, readFileSync(path)]),
  );

test('pictures are paired by id, kept in the record for another machine, and what cannot be read is named', async () => {
  const { world } = await sample();
  const { uploads, url, storageUrl } = world.github;
  const [first, second, hidden] = [1, 2, 3].map((grey) => uploads.add(pngOf(grey)));
  const unread = {
    [uploads.add(Buffer.from('<svg onload="alert(1)"/>'))]: 'no PNG, JPEG',
    [uploads.add(Buffer.concat([PNG, Buffer.alloc(4e6)]))]: 'larger than 3.7 MB',
    [uploads.add({ redirect: `${storageUrl}/1` })]: 'HTTP 302',
    [`${url}/user-attachments/files/1/log.txt`]: 'no attached files',
    [`${storageUrl}/elsewhere.png`]: 'not uploaded to GitHub',
  };
  const others = Object.keys(unread).map((address) => `![](${address})`);
  const issue = world.openIssue({
    title: 'It looks wrong',
    body: [`![A shot](${first})`, `<!-- ![](${hidden}) -->`, ...others].join('\r\n\r\n'),
  });
  issue.comment(`<img width="400" alt="Image" src="${second}" />`, 'stranger');
  const seen = [];
  world.script({
    planner: (run) => (seen.push(shownTo(run)), plans([FIX_ADD])),
    executor: (run) => (seen.push(shownTo(run)), FIXES),
  });
  await issue.say('/plan');

  expect(lastWord(issue)).toMatch(/agents get 2 pictures.*\[2\]\(\S+\/pictures\/\w+\.png\)/);
  for (const [address, why] of Object.entries(unread)) {
    expect(lastWord(issue)).toMatch(new RegExp(`Not read.*${address}[^;]*${why}`));
    expect(world.runs[0].briefing).toMatch(new RegExp(`${address}: .*${why}`));
  }
  expect(uploads.served).toHaveLength(5);

  uploads.files.clear();
  await issue.say('/approve');
  const both = { [first]: pngOf(1), [second]: pngOf(2) };
  expect(seen).toEqual([both, both]);
  expect(uploads.served).toHaveLength(5);
  expect(world.git('ls-tree', '-r', '--name-only', issue.pull.head)).not.toContain('.png');
});

test("a stranger's pictures cannot crowd out a writer's, nor can a forged link take a picture's place", async () => {
  const { world, issue } = await unreviewed();
  const { uploads, storageUrl } = world.github;
  const mine = uploads.add(pngOf(7));
  const many = Array.from({ length: 40 }, () => `![](${uploads.add(PNG)})`);
  issue.comment(`![](${storageUrl}/1-${mine.slice(-36)}.png) ${many.join(' ')}`, 'stranger');
  let seen = {};
  world.script({ executor: (run) => ((seen = shownTo(run)), FIXES) });
  await issue.say(`/fix Make it look like this: ![](${mine})`);
  expect(seen[mine]).toEqual(pngOf(7));
  expect(Object.keys(seen)).toHaveLength(8);
  expect(uploads.served).toHaveLength(8);
  expect(issue.pull.body).toContain('past the limit of 8 pictures');
});

test('a picture in a review, and one in its line comment, reach the executor', async () => {
  const { world, pull } = await withPull(HONEST);
  const [inBody, onLine] = [1, 2].map((grey) => world.github.uploads.add(pngOf(grey)));
  let seen = {};
  world.script({ executor: (run) => ((seen = shownTo(run)), writes({ 'README.md': 'It adds numbers.\n' })) });
  pull.review({
    state: 'COMMENTED',
    body: `![](${inBody})`,
    comments: [{ path: 'src/add.js', line: 1, body: `![](${onLine})` }],
  });
  await pull.say('/fix');
  expect(seen).toEqual({ [inBody]: pngOf(1), [onLine]: pngOf(2) });
});

test('an agent whose model refuses pictures goes on without them', async () => {
  const { world, model } = await withCli(
    'opencode',
    ({ body, turn }) => {
      if (JSON.stringify(body).includes('image_url'))
        return { status: 404, message: 'No endpoints found that support image input' };
      return turn === 0 ? { write: { path: 'src/add.js', content: FIXED } } : { json: SUCCESS };
    },
    { agent: { model: 'qwen3-coder' } },
  );
  const issue = world.openIssue({ title: 'It looks wrong', body: `![](${world.github.uploads.add(PNG)})` });
  await issue.say('/fix');
  expect(issue.pull.body).toContain('whose model refused them');
  expect(model.requests.at(-1)?.prompt).toContain('your model has refused the pictures');
  expect(model.requests.map(({ key }) => key)).toEqual(model.requests.map(() => undefined));
});

test('a picture that a later one pushes past the limit is named, and so are other forms of a link', async () => {
  const { world } = await unreviewed();
  const { uploads, url } = world.github;
  const eight = [1, 2, 3, 4, 5, 6, 7, 8].map((grey) => `![](${uploads.add(pngOf(grey))})`);
  const others = ['https://example.com/a.png', `${url}/example/sample/files/123/log.txt`];
  const issue = world.openIssue({ body: [...eight, '![a][r]', `[r]: ${others[0]}`, others[1]].join('\r\n\r\n') });
  await issue.say('/plan');
  await issue.say(`/revise Make it look like this: ![](${uploads.add(pngOf(9))})`);
  expect(lastWord(issue)).toContain('agents get 8 pictures');
  const unread = /\*\*Not read:\*\*.*/.exec(lastWord(issue))?.[0] ?? '';
  expect([unread.split('; ').length, others.map((address) => unread.includes(address))]).toEqual([3, [true, true]]);
});
