// A custom agent that asks the test what to do. It runs in the sandbox, so it imports nothing of ours.
import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname } from 'node:path';
import process from 'node:process';
import { json, text } from 'node:stream/consumers';
import { setInterval, setTimeout } from 'node:timers';

const [port, agent] = process.argv.slice(2);

function tell(path, message) {
  return new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port, path, method: 'POST', agent: false }, (reply) => resolve(json(reply)))
      .on('error', reject)
      .end(JSON.stringify(message));
  });
}

const { id, act } = await tell('/run', {
  agent,
  role: process.env.AI_AL_GAIB_ROLE,
  subtask: process.env.AI_AL_GAIB_SUBTASK || undefined,
  attempt: Number(process.env.AI_AL_GAIB_ATTEMPT ?? 1),
  briefing: await text(process.stdin),
});

for (const [path, content] of Object.entries(act.write ?? {})) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
for (const path of act.remove ?? []) rmSync(path, { recursive: true });
if (act.shell) {
  const { stdout } = spawnSync('sh', ['-c', `exec 2>&1\n${act.shell}`], { encoding: 'utf8', maxBuffer: Infinity });
  await tell('/shell', { id, output: stdout });
}
if (act.answer !== undefined) process.stdout.write(`${JSON.stringify(act.answer)}\n`);
if (act.print) process.stdout.write(act.print);
if (act.stderr) process.stderr.write(act.stderr);
process.exitCode = act.exit ?? 0;
if (act.sleepMs) setTimeout(() => undefined, act.sleepMs);
if (act.hang) setInterval(() => undefined, 60_000);
