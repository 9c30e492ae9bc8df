// The keeper is the parent process of every job. It passes connections and DNS queries to the gateway, starts the job's
// command, and ends the whole process group when descriptor 3 closes, which also happens when AI Al-Gaib is killed.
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

/** Listens on a loopback port, and joins each connection to a Unix socket of the gateway. */
function bridge(folder, { address, port, socket }) {
  const server = net.createServer({ allowHalfOpen: true, noDelay: true }, (job) => {
    const gateway = net.connect({ path: join(folder, socket), allowHalfOpen: true });
    job.on('error', () => gateway.destroy()).pipe(gateway);
    gateway.on('error', () => job.destroy()).pipe(job);
  });
  return new Promise((resolve, reject) => server.on('error', reject).listen(port, address, resolve));
}

/** Is the job's name server. The gateway answers each query, and names the bridges that its answer leads to. */
async function serveNames(folder, names) {
  const opened = new Map();
  const open = (each) => {
    // The job may be listening on that port itself. Then the next query tries again.
    if (!opened.has(each.socket))
      opened.set(
        each.socket,
        bridge(folder, each).catch(() => opened.delete(each.socket)),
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
  // "localhost" may resolve to either address, and a kernel may lack IPv6.
  const ports = bridges.flatMap((each) => [
    bridge(folder, { ...each, address: '127.0.0.1' }),
    bridge(folder, { ...each, address: '::1' }).catch(() => {}),
  ]);
  return Promise.all([serveNames(folder, names), ...ports]);
}

async function start({ command: [program, ...args], env, files, network }) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  if (network) await connect(network);
  if (stopping) killAll();
  const child = spawn(program, args, { env, stdio: 'inherit' });
  child.on('exit', (code, signal) => {
    if (stopping) killAll();
    process.exit(code ?? 128 + constants.signals[signal]);
  });
  await once(child, 'spawn');
  writeSync(3, 'started');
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
