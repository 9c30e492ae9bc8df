import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseConfig } from '../../src/config/parse.js';
import { bisect } from '../../src/recipes/bisect.js';
import { chanceOfLuck, runsNeeded } from '../../src/recipes/odds.js';
import { paperingIn } from '../../src/recipes/papering.js';

test('bisecting names the first red commit, with those before it that cannot be tried, in few runs', async () => {
  const property = fc.asyncProperty(
    fc.nat(127),
    fc.nat(127),
    fc.uniqueArray(fc.integer({ min: 1, max: 254 }), { maxLength: 4 }),
    async (culprit, older, unknown) => {
      const commits = [...Array(culprit + 1 + older).keys()];
      let runs = 0;
      const found = await bisect(
        commits,
        async (at) => (runs++, unknown.includes(at) ? 'unknown' : at <= culprit ? 'red' : 'green'),
      );
      const tried = commits.filter((at) => !unknown.includes(at));
      const [red, green] = [tried.findLast((at) => at <= culprit), tried.find((at) => at > culprit)];
      expect(found).toEqual(green === undefined ? undefined : commits.slice(red, green).reverse());
      expect(runs).toBeLessThanOrEqual(2 * Math.log2(culprit + 2) + 3 + 2 * unknown.length);
    },
  );
  await fc.assert(property, { seed: 32, numRuns: 300 });
});

test('bisecting gives up on a history that cannot be tried', async () => {
  const tried: number[] = [];
  expect(await bisect([...Array(128).keys()], async (at) => (tried.push(at), 'unknown'))).toBeUndefined();
  expect(tried).toHaveLength(6);
});

test.each([
  [{ failures: 15, runs: 30 }, 10],
  [{ failures: 5, runs: 50 }, 40],
  [{ failures: 2, runs: 30 }, 103],
  [{ failures: 1, runs: 30 }, 500],
])('after %j, %i passes are asked for', (before, runs) => {
  expect(runsNeeded(before)).toBe(runs);
});

test('one failure in ten, and then ten passes, is a coin toss', () => {
  expect(chanceOfLuck({ failures: 1, runs: 10 }, 10)).toBe(0.5);
});

test.each([
  ['+jest.retryTimes(3);', 'tries again'],
  ["-it('a', () => {\n+it('a', { retry: 2 }, () => {", 'tries again'],
  ['+@pytest.mark.flaky(reruns=3)', 'tries again'],
  ['+    @RetryingTest(3)', 'tries again'],
  ['-  await sleep(10);\n+  await sleep(1_000);', 'waits longer'],
  ['+    time.sleep(0.5)', 'waits longer'],
  ['-\ttime.Sleep(50 * time.Millisecond)\r\n+\ttime.Sleep(2 * time.Second)\r', 'waits longer'],
  ['-  await sleep(100);\n+  while (!done) await sleep(5);', undefined],
  ['-  await sleep(100);\n+  await once(server, "listening");', undefined],
  ['+\ttimeout := time.Now().Add(10 * time.Second)\n+\tfor time.Now().Before(timeout) {\r', undefined],
  ['-\ttime.Sleep(5)\n+\tselect {\n+\tcase <-done:\n+\tcase <-time.After(5 * time.Second):', undefined],
  ['+    while not ready():\n+        time.sleep(0.1)', undefined],
  ['-  while (!done) await sleep(5);\n+  while (!done) await sleep(500);', 'waits longer'],
  ['+\tfor i := 0; i < 3; i++ {\n+\t\ttime.Sleep(2 * time.Second)', 'waits longer'],
  ['@@ -1 +1 @@\n+  while (!done) await sleep(5);\n@@ -9 +9 @@\n+  await sleep(500);', 'waits longer'],
  ['+  await sleep(500); // a while (or so)', 'waits longer'],
  [
    '-  check(roll());\n+  for (let n = 0; ; n++) {\n+    try {\n+      return check(roll());\n+    } catch {}\n+  }',
    'tries again',
  ],
  [
    '+def again(job):\n+    while True:\n+        try:\n+            return job()\n+        except AssertionError:',
    'tries again',
  ],
  ['-\tgot := roll()\n+\tfor i := 0; i < 5; i++ {\r\n+\t\tif got = roll(); got == want {\n+\t\t\tbreak', 'tries again'],
  [
    '-    got = roll()\n+    for _ in range(TIMES):\n+        got = roll()\n+        if got == 6:\n+            break',
    'tries again',
  ],
  ['-  const got = roll();\n+  let got;\n+  do got = roll();\n+  while (got !== 6);', 'tries again'],
  ['   let got = roll();\n+  while (got !== 6) got = roll();', 'tries again'],
  ['-  assert(isReady());\n+  while (!isReady()) await setImmediate();', undefined],
  ['-\tfor k := range m {\n-\t\treturn f(k)\n+\tfor _, k := range sorted(m) {\n+\t\treturn f(k)', undefined],
  ['-  send(all);\n+  for (let i = 0; i < all.length; i++) {\n+    if (!send(all[i])) break;', undefined],
  ['-  check(roll());\n+  for (let seed = 0; seed < 5; seed++) {\n+    check(roll(seed));', undefined],
  ['   run(jobs);\n+  while (jobs.length > 0) jobs.pop();', undefined],
  ['-    time.sleep(1)\n+    done.wait(timeout=5)', undefined],
  ['+    rx.recv_timeout(Duration::from_secs(5)).unwrap();', undefined],
  ['+  await expect.poll(read, { timeout: 5000 }).toBe(1);', undefined],
  ['+  await Promise.race([done, sleep(5000)]);', undefined],
  [
    '+\tfor i := 0; i < 500; i++ {\n+\t\tif srv.Ready() {\n+\t\t\tbreak\n+\t\t}\n+\t\ttime.Sleep(10 * time.Millisecond)',
    undefined,
  ],
  [
    '+    while True:\n+        try:\n+            return connect()\n+        except OSError:\n+            time.sleep(0.1)',
    undefined,
  ],
  [
    '+  while (true) {\n+    try {\n+      return assert(roll());\n+    } catch {\n+      await sleep(5);',
    'tries again',
  ],
  ['+  limiter.attempts = 0; // so that no retry is needed', undefined],
  [
    'diff --git a/a b/a\n+++ b/src/ids.js\n-  id = randomId();\n+  do id = randomId();\n+  while (used.has(id));',
    undefined,
  ],
  ['diff --git a/a b/a\n+++ b/CHANGELOG.md\n+- No retry is needed.', undefined],
  ['+  await sleep(PAUSE);', 'waits longer'],
  ['-const PAUSE = 10;\n+const PAUSE = 5000;', 'waits longer'],
  ['-  done.wait(timeout=1)\n+  done.wait(timeout=5)', 'waits longer'],
  ["-it('a', () => {\n+it('a', { timeout: 60_000 }, () => {", 'waits longer'],
  ['+  this.timeout(60000);', 'waits longer'],
  ['-  await sleep(10);\n+  await sleep(5000);\n+  while (jobs.length > 0) jobs.pop();', 'waits longer'],
  ['+  // No need to retry or sleep 100 here.\n+  keys.sort();', undefined],
  ['-});\n+}, 30000);', 'waits longer'],
  ['-  }, 5_000)\n+  }, 30_000)', 'waits longer'],
  ['-  await waitFor(isDone);\n+  await waitFor(isDone, { timeout: 30000 });', 'waits longer'],
  ['+++ b/src/client.js\n   this.retries += 1;\n+  this.retries = 0;', undefined],
  ['+++ b/src/client.js\n+  await retry(send);', 'tries again'],
  ['+++ b/test/retry.test.js\n+  random.seed(42)', undefined],
  ['-  const got = retry(job);\n+  const got = await retry(job);', undefined],
])('%j: %s', (diff, expected) => {
  expect(paperingIn(diff)).toBe(expected);
});

test.each([
  ['{ use: Red-Main }', { id: 'red-main', every: undefined }],
  ['{ use: digest }', { id: 'digest', every: '1w' }],
  ['{ use: flaky-tests, every: 1d, mode: auto, prompt: Be brief }', { every: '1d', mode: 'auto', prompt: 'Be brief' }],
  ['{ use: flaky }', /red-main/],
  ['{ use: digest, when: "true" }', /does not go with `use`/],
  ['{ id: a, prompt: x }', /every.*unless `use`/],
  ['{ use: digest }, { use: digest }', /is repeated/],
])('maintenance: [%s]', (chores, expected) => {
  const parsed = parseConfig(`maintenance: [${chores}]`);
  expect(parsed).toMatchObject(
    expected instanceof RegExp
      ? { problems: [expect.stringMatching(expected)] }
      : { config: { maintenance: [expected] } },
  );
});
