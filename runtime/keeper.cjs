// The keeper is the parent process of every job. It passes connections and DNS queries to the gateway, starts the job's
// servers and command, and ends the whole process group when descriptor 3 closes, as it does when AI Al-Gaib is killed.
// src/sandbox/process.ts passes this text to `node -e`, so it can require nothing but Node's own modules.
const { spawn } = require('node:child_process');
const dgram = require('node:dgram');
const { once } = require('node:events');
const { mkdirSync, writeFileSync, writeSync } = require('node:fs');
const net = require('node:net');
const { constants } = require('node:os');
const { dirname, join } = require('node:path');
const { json } = require('node:stream/consumers');

const graceMs = Number(process.argv[1]);
const SERVER_PATIENCE_MS = 90_000;

process.title = 'ai-al-gaib';
// A signal to the process group is meant for the job. The keeper stays, to report how the job ended.
for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => {});
// Node makes these two non-blocking, for the job as well, when they are first used, and any pipe() uses them.
// Starting the job makes them blocking again, so their first use has to come before that.
void [process.stdout, process.stderr];

const control = new net.Socket({ fd: 3, allowHalfOpen: true }).setEncoding('utf8');
const killAll = () => process.kill(0, 'SIGKILL');
let stopping = false;

function stop() {
  stopping = true;
  process.kill(0, 'SIGTERM');
  setTimeout(killAll, graceMs);
}

/** Listens on a loopback port, and joins each connection to the place that `find` gives. */
function relay(address, port, find) {
  const server = net.createServer({ allowHalfOpen: true, noDelay: true }, async (job) => {
    job.on('error', () => {});
    const place = await find();
    if (!place || job.destroyed) return void job.destroy();
    const other = net.connect({ ...place, allowHalfOpen: true, noDelay: true });
    job.on('error', () => other.destroy()).pipe(other);
    other.on('error', () => job.destroy()).pipe(job);
  });
  return new Promise((resolve, reject) => server.on('error', reject).listen(port, address, resolve));
}

/** "localhost" may resolve to either address, and a kernel may lack IPv6. */
const relayLocalhost = (port, find) =>
  Promise.all([relay('127.0.0.1', port, find), relay('::1', port, find).catch(() => {})]);

const toGateway = (folder, socket) => () => ({ path: join(folder, socket) });

/** Runs a database server behind its port, and tells if the job calls it in vain. Gives the function that ends it. */
async function keep({ port, isEager, run }) {
  const state = { isCalled: false, isLost: !run, isTold: false, output: '' };
  let child, ended, starting;
  const note = (change) => {
    const { isCalled, isLost, isTold, output } = Object.assign(state, change);
    if (!isCalled || !isLost || isTold || stopping) return;
    state.isTold = true;
    writeSync(3, `lost ${port} ${Buffer.from(output).toString('base64')}\n`);
  };
  const killLater = () => setTimeout(() => child.kill('SIGKILL'), SERVER_PATIENCE_MS);
  const start = () =>
    (starting ??= new Promise((resolve) => {
      const [program, ...args] = run.command;
      // It has a process group of its own, as the job may signal the whole of ours.
      child = spawn(program, args, { env: run.env, cwd: '/', detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
      let deadline = killLater();
      const read = (text) => {
        if (deadline && (state.output + text).includes(run.ready)) {
          deadline = void clearTimeout(deadline);
          resolve();
        }
        state.output = (state.output + text).slice(-2000);
      };
      for (const stream of [child.stdout, child.stderr]) stream.on('data', read);
      ended = once(child, 'exit').then(
        ([code, signal]) => {
          if (signal) state.output = signal;
          if (code !== 0) note({ isLost: true });
        },
        (error) => note({ isLost: true, output: error.message }),
      );
      void ended.then(resolve);
    }));

  await relayLocalhost(port, async () => {
    note({ isCalled: true });
    if (run) await start();
    return state.isLost ? undefined : { host: run.address, port };
  });
  if (run && isEager) await start();
  return async () => {
    await starting;
    if (!child) return;
    child.kill(run.stopSignal);
    killLater();
    await ended;
  };
}

/** Is the job's name server. The gateway answers each query, and names the bridges that its answer leads to. */
async function serveNames(folder, names) {
  const opened = new Map();
  const open = (each) => {
    // The job may be listening on that port itself. Then the next query tries again.
    if (!opened.has(each.socket))
      opened.set(
        each.socket,
        relay(each.address, each.port, toGateway(folder, each.socket)).catch(() => opened.delete(each.socket)),
      );
    return opened.get(each.socket);
  };
  const server = dgram.createSocket('udp4');
  const answer = async (query, from) => {
    const { packet, bridges } = await json(net.connect(join(folder, names)).end(query));
    await Promise.all(bridges.map(open));
    server.send(Buffer.from(packet, 'base64'), from.port, from.address, () => {});
  };
  // Like any name server, it ignores a query that cannot be read.
  server.on('message', (query, from) => query.length > 0 && answer(query, from).catch(() => {}));
  await once(server.bind(53, '127.0.0.1'), 'listening');
}

function connect({ folder, names, bridges }) {
  const ports = bridges.map(({ port, socket }) => relayLocalhost(port, toGateway(folder, socket)));
  return Promise.all([serveNames(folder, names), ...ports]);
}

async function start({ command: [program, ...args], env, files, network, servers }) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  if (network) await connect(network);
  const endings = await Promise.all(servers.map(keep));
  if (stopping) killAll();
  const child = spawn(program, args, { env, stdio: 'inherit' });
  child.on('exit', async (code, signal) => {
    if (stopping) killAll();
    await Promise.all(endings.map((end) => end()));
    process.exit(code ?? 128 + constants.signals[signal]);
  });
  await once(child, 'spawn');
  writeSync(3, 'started\n');
}

// The input is one line of JSON: a KeeperInput of src/sandbox/process.ts.
let input = '';
control.on('end', stop).on('error', stop);
control.on('data', (text) => {
  input += text;
  if (!text.endsWith('\n')) return;
  start(JSON.parse(input)).catch((error) => {
    try {
      writeSync(2, `Could not start: ${error.message}\n`);
    } finally {
      killAll();
    }
  });
});
