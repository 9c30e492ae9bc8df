// The keeper is the parent process of every job. It opens the bridges to the gateway, starts the job's command, and
// ends the whole process group when descriptor 3 closes, which also happens when AI Al-Gaib itself is killed.
// src/sandbox/process.ts passes this text to `node -e`, so it can require nothing but Node's own modules.
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { writeSync } = require('node:fs');
const net = require('node:net');
const { constants } = require('node:os');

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
function bridge({ port, socket }, host) {
  const server = net.createServer({ allowHalfOpen: true, noDelay: true }, (job) => {
    const gateway = net.connect({ path: socket, allowHalfOpen: true });
    job.on('error', () => gateway.destroy()).pipe(gateway);
    gateway.on('error', () => job.destroy()).pipe(job);
  });
  return new Promise((resolve, reject) => server.on('error', reject).listen(port, host, resolve));
}

async function start({ command: [program, ...args], env, bridges }) {
  // "localhost" may resolve to either address, and a kernel may lack IPv6.
  await Promise.all(bridges.flatMap((each) => [bridge(each, '127.0.0.1'), bridge(each, '::1').catch(() => {})]));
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
