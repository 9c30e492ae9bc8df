/** What the keeper is told on descriptor 3, so that no value shows in a process list or alters the keeper's own Node. */
export interface KeeperInput {
  command: readonly string[];
  env: Readonly<Record<string, string>>;
  /** Loopback ports to open inside the sandbox, each joined to a Unix socket of the gateway. */
  bridges: readonly { port: number; socket: string }[];
}

export const TERM_GRACE_MS = 1000;

/**
 * The parent of every job: it opens the bridges, starts the command, and ends the process group when descriptor 3
 * closes, which also happens when we are killed. It is text for `node -e` because a bundler rewrites functions,
 * and a file of its own would have to be shipped and found.
 */
export const KEEPER = String.raw`
const net = require('node:net');
process.title = 'ai-al-gaib';
for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => {});
// Node's first look at these, which any pipe() takes, makes them non-blocking for the job too. Spawning undoes that.
void [process.stdout, process.stderr];

const control = new net.Socket({ fd: 3, allowHalfOpen: true }).setEncoding('utf8');
const killAll = () => process.kill(0, 'SIGKILL');
let stopping = false;
function stop() {
  stopping = true;
  process.kill(0, 'SIGTERM');
  setTimeout(killAll, ${TERM_GRACE_MS});
}

const bridge = ({ port, socket }, host) => new Promise((resolve, reject) => {
  net.createServer({ allowHalfOpen: true, noDelay: true }, (near) => {
    const far = net.connect({ path: socket, allowHalfOpen: true });
    near.on('error', () => far.destroy()).pipe(far);
    far.on('error', () => near.destroy()).pipe(near);
  }).on('error', reject).listen(port, host, resolve);
});

async function start({ command: [program, ...args], env, bridges }) {
  // "localhost" may resolve to either address, and a kernel may lack IPv6.
  await Promise.all(bridges.flatMap((each) => [bridge(each, '127.0.0.1'), bridge(each, '::1').catch(() => {})]));
  if (stopping) killAll();
  const child = require('node:child_process').spawn(program, args, { env, stdio: 'inherit' });
  child.on('exit', (code, signal) => {
    if (stopping) killAll();
    process.exit(code ?? 128 + require('node:os').constants.signals[signal]);
  });
  await require('node:events').once(child, 'spawn');
  require('node:fs').writeSync(3, 'started');
}

let orders = '';
control.on('end', stop).on('error', stop).on('data', (text) => {
  orders += text;
  if (!text.endsWith('\n')) return;
  start(JSON.parse(orders)).catch((error) => {
    try {
      require('node:fs').writeSync(2, 'Could not start: ' + error.message + '\n');
    } finally {
      killAll();
    }
  });
});
`;
