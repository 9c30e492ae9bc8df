// `npm start`: plays the story, prints it, and writes it as a page.
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Command } from 'commander';
import { ensureExtract } from '../test/world/github/openapi.js';
import { page } from './page.js';
import { setStage } from './stage.js';
import { play, playReview, playVerify } from './story.js';
import { bold, follow } from './terminal.js';

const program: Command = new Command('npm start --')
  .description(
    'Plays the journey from an issue to an approved pull request, and a `/verify`, on a sample repository and a simulated GitHub.',
  )
  .option('--real', 'spend a key from the environment on a real model, in place of the scripted one');
const { real = false } = program.parse().opts<{ real?: boolean }>();

const stage = await setStage(real, process.env).catch((error: Error) => ({ problem: error.message }));
if ('problem' in stage) program.error(stage.problem);
const { world, notes } = stage;
const [headline = '', ...details] = notes;

// Ctrl-C ends the jobs, and leaves no temporary folder behind.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stage.close().finally(() => process.exit(130)));

try {
  console.log([bold(headline), ...details].join('\n'));
  // The first run downloads it. Midway, that would stall the simulated server.
  ensureExtract();
  const stop = follow(world.github);
  const issue = await play(world);
  await playReview(world, issue);
  await playVerify(world).finally(stop);

  const [html, log] = [resolve('.demo/index.html'), resolve('.demo/jobs.log')];
  mkdirSync('.demo', { recursive: true });
  writeFileSync(html, page(world.github, notes));
  writeFileSync(log, world.jobs.map((job) => `== ${job.stage} ${job.task ?? ''}\n${job.log}`).join('\n'));
  console.log(`\n${bold(headline)}\nThe page: ${pathToFileURL(html).href}\nThe jobs' log: ${log}`);
  if (!issue.pull) {
    console.error("No pull request was opened. The last comment above, or the jobs' log, says why.");
    process.exitCode = 1;
  }
} finally {
  await stage.close();
}
