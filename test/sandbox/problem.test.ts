import { existsSync, readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { prepareHostedRunner } from '../../src/sandbox/hosted.js';
import { hasBubblewrap } from '../world/tools.js';
import { bench } from './bench.js';

describe.skipIf(process.platform !== 'linux')('problem()', () => {
  it.skipIf(!hasBubblewrap)('is none where bubblewrap works', async () => {
    expect(await bench().open().problem()).toBeUndefined();
  });

  it('says how to install bubblewrap, and no job runs without it', async () => {
    const { at, open } = bench();
    const { problem, sh } = open({}, { PATH: at('empty') });
    expect(await problem()).toMatch(
      /apt-get install bubblewrap.*sandbox\.enabled: false.*--no-sandbox.*tokens and keys/,
    );
    expect((await sh(': > ran')).ended).toBe('missing');
    expect(await open({ enabled: false }, { PATH: at('empty') }).problem()).toBeUndefined();
  });

  it('quotes a refusal, names its fixes, and probes once', async () => {
    const { at, script, open } = bench();
    script('bin/bwrap', `echo probe >> ${at('calls')}; echo 'bwrap: loopback: Failed RTM_NEWADDR' >&2; exit 1`);
    const { problem } = open({}, { PATH: at('bin') });
    expect(await problem()).toMatch(/RTM_NEWADDR.*apparmor_restrict_unprivileged_userns=0.*container.*--no-sandbox/);
    await problem();
    expect(readFileSync(at('calls'), 'utf8')).toBe('probe\n');
  });

  it.each([
    [{ hosts: ['example.com/path'] }, 'sandbox.hosts: "example.com/path" is not a host'],
    [{ hosts: ['*'] }, 'sandbox.hosts: "*" is not a host'],
    [{ ports: [80] }, 'sandbox.ports: 80 cannot be opened'],
  ])('names the mistake in %j', async (settings, words) => {
    expect(await bench().open(settings).problem()).toContain(words);
  });
});

describe.skipIf(process.platform !== 'linux')('preparing a runner', () => {
  /** PATH holds only stand-ins. Their `sudo` notes its arguments and runs nothing. */
  async function prepare(
    machine: { installed?: true; allowed?: true; staleLists?: true; noSudo?: true },
    kind = 'github-hosted',
  ) {
    const { at, write, script } = bench();
    const bwrap = script(machine.installed ? 'bin/bwrap' : 'package/bwrap', `test -e ${at('allowed')}`);
    if (machine.allowed) write('allowed', '');
    if (!machine.staleLists) write('updated', '');
    script(
      'bin/sudo',
      `echo "$*" >> ${at('calls')}
      ${machine.noSudo ? 'echo "a password is required" >&2; exit 1' : ''}
      case "$*" in
        *update) : > ${at('updated')} ;;
        *install*) test -e ${at('updated')} && /bin/cp ${bwrap} ${at('bin')} ;;
      esac`,
    );
    const logged: string[] = [];
    await prepareHostedRunner({ PATH: at('bin'), RUNNER_ENVIRONMENT: kind }, (line) => logged.push(line));
    const calls = existsSync(at('calls')) ? readFileSync(at('calls'), 'utf8').trim().split('\n') : [];
    expect(calls.filter((call) => !call.startsWith('-n '))).toEqual([]);
    return { steps: calls.map((call) => call.split(' ').at(-1)), logged };
  }
  const SWITCH = 'kernel.apparmor_restrict_unprivileged_userns=0';

  it.each([
    [{}, ['bubblewrap', SWITCH]],
    [{ staleLists: true }, ['bubblewrap', 'update', 'bubblewrap', SWITCH]],
    [{ allowed: true }, ['bubblewrap']],
    [{ installed: true }, [SWITCH]],
    [{ installed: true, allowed: true }, []],
  ] as const)('does only what a hosted one needs: %j', async (machine, steps) => {
    expect((await prepare(machine)).steps).toEqual(steps);
  });

  it.each(['self-hosted', ''])('changes nothing when it is %j', async (kind) => {
    expect(await prepare({}, kind)).toEqual({ steps: [], logged: [] });
  });

  it('gives up on a step that stalls', async () => {
    const { at, script } = bench();
    script('bin/bwrap', 'exit 1');
    script('bin/sudo', `: > ${at('stalled')}; exec /bin/sleep 60`);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const logged: string[] = [];
    const preparing = prepareHostedRunner({ PATH: at('bin'), RUNNER_ENVIRONMENT: 'github-hosted' }, (line) =>
      logged.push(line),
    );
    while (!existsSync(at('stalled'))) await setImmediate();
    vi.advanceTimersByTime(20_000);
    await preparing;
    expect(logged.at(-1)).toContain('no end after 20 seconds');
  });

  it('logs why sudo failed', async () => {
    expect((await prepare({ installed: true, noSudo: true })).logged.at(-1)).toContain('a password is required');
  });
});
