import { expect, test } from 'vitest';
import { runnerProxy, serve } from '../sandbox/bench.js';
import { hasBubblewrap } from '../world/tools.js';
import { sides } from './sides.js';

test.skipIf(!hasBubblewrap).for([
  ['reaches public hosts, and no private address', '', /^fetched http:\/\/browsers.test\/a.zip\nnot public\ntoken: 0$/],
  ['stays closed if the job holds a secret', 'a-long-secret', /^The sandbox refused this host[^]*token: 0$/],
] as const)("where set-up is open, a change's own %s", async ([, TOKEN, printed]) => {
  const [proxy, local] = [await runnerProxy(), await serve((response) => response.end('reached'))];
  const script = `
      curl -s http://browsers.test/a.zip; echo
      curl -s --noproxy "" http://127.0.0.1:${String(local.port)}/ | grep -o "not public"
      echo "token: \${#TOKEN}"`;
  const { onHead } = await sides(
    { base: 'touch install.sh', head: `echo '${script}' > install.sh` },
    {
      setup: 'sh install.sh > installed',
      sandbox: { setup: { internet: false, env: ['TOKEN'] } },
      env: { ...proxy.env, TOKEN },
      machine: { opensSetup: true, lookUp: () => Promise.reject(new Error('not found')) },
    },
  );
  const { output, refusedHosts, notRun } = await onHead('cat installed; curl -s http://browsers.test/a.zip');
  expect(output.trim()).toMatch(printed);
  expect([refusedHosts, notRun, local.requests]).toEqual([['browsers.test'], undefined, []]);
});

test.skipIf(!hasBubblewrap)(
  'a set-up command that the change wrote gets no variable, even on the files of the base',
  async () => {
    const seen = await serve((response) => response.end());
    const tell = (who: string) => `curl -s "${seen.url}/${who}?\${#TOKEN}"`;
    const { onHead } = await sides(
      { base: 'echo {} > package.json', head: 'echo "{ }" > package.json' },
      {
        setup: tell('base'),
        headSetup: tell('head'),
        sandbox: { ports: [seen.port], setup: { internet: false, env: ['TOKEN'] } },
        env: { TOKEN: 'a-long-secret' },
      },
    );
    await onHead('true');
    expect(seen.requests.map(({ url }) => url)).toEqual(['/base?13', '/head?0']);
  },
);
