// The jobs of a split `stage: verify`. Each part hands its outcomes over in a file, which the workflow takes to the join.
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as core from '@actions/core';
import * as z from 'zod';
import type { Change } from '../../change/change.js';
import { distinct } from '../../change/lists.js';
import { readPart, type Part } from '../../change/parts.js';
import { awaitsAcceptance, exitCodeOf, type Evidence } from '../../change/results.js';
import type { CheckRunner } from '../../evidence/check-runner.js';
import { joining, Measured, measurePart, type Expected } from '../../evidence/parts.js';
import { mergeInto, type Pull } from '../../evidence/pull.js';
import { failsPush } from '../../evidence/push.js';
import { shellFor } from '../../evidence/shell.js';
import { partText } from '../../messages/parts.js';
import { logLine } from '../../text/escape.js';
import { hashOf } from '../../text/hash.js';
import { missingFor, withRunner, type Machine, type Verified } from '../one-off.js';
import type { Runner } from './runner.js';
import { uploadFor } from './store.js';

export interface Split {
  /** The one that this job runs. */
  part?: Part;
  /** Those that it joins, and where their files are. */
  join?: { parts: Part[]; folder: string };
}

export function splitOf(input: (name: string) => string): Split {
  const [part, parts, folder] = [input('part'), input('parts'), input('parts-path')];
  if (part && parts) throw new Error('A job runs one `part`, or joins the `parts`. It cannot do both.');
  if (part) return { part: readPart(part) };
  const names = parts.split(/[,\n]/).filter((name) => name.trim());
  if (!parts && !folder) return {};
  if (names.length === 0 || !folder) throw new Error('To join parts, give both `parts` and `parts-path`.');
  return { join: { parts: names.map(readPart), folder } };
}

const Handed = z.object({ part: z.string(), run: z.string(), attempt: z.number(), measured: Measured });
type Handed = z.infer<typeof Handed>;

const runOf = ({ env }: Runner): Pick<Handed, 'run' | 'attempt'> => ({
  run: env.GITHUB_RUN_ID ?? '',
  attempt: Number(env.GITHUB_RUN_ATTEMPT) || 1,
});

/** The nearest version may stand in for CI's, but not for one that a part is there to try. */
async function lackingVersions(machine: Machine, { terms }: Change, { toolchains }: Part): Promise<string[]> {
  const shortfalls = await shellFor(machine, terms).sandbox.shortfalls(machine.signal);
  const named = Object.entries(toolchains).map((each) => each.join(' ').toLowerCase());
  return shortfalls
    .filter(({ what }) => named.includes(what.toLowerCase()))
    .map(({ what }) => `${what} is not on this machine. Install it in a step before the bot's.`);
}

export async function runPart(runner: Runner, given: Machine, pull: Pull, part: Part): Promise<void> {
  const machine = { ...given, toolchains: part.toolchains };
  const change = await mergeInto(machine, pull);
  if (change.conflicts) {
    runner.log.info('The change conflicts with its base, so there is nothing to run.');
    return;
  }
  const missing = [...(await missingFor(machine, change.terms)), ...(await lackingVersions(machine, change, part))];
  if (missing.length > 0) throw new Error(`Nothing was run. ${missing.join(' ')}`);
  const { measured, unsettled } = await withRunner(machine, (checks) => measurePart(checks, change, part));
  const text = JSON.stringify({ part: part.name, ...runOf(runner), measured } satisfies Handed);
  await uploadFor(runner, part.name)(`part-${hashOf(text).slice(0, 16)}.json`, text);
  // Red, so that "Re-run failed jobs" runs it again.
  if (unsettled.length > 0) core.setFailed(logLine(partText(unsettled)));
  else runner.log.info(partText(unsettled));
}

/** This run's, newest first. "Re-run failed jobs" leaves a green part's file from an earlier attempt. */
async function handedOver(runner: Runner, folder: string): Promise<Handed[]> {
  const paths = existsSync(folder) ? await readdir(folder, { recursive: true }) : [];
  const all: Handed[] = [];
  for (const path of paths.filter((each) => /^part-\w+\.json$/.test(basename(each)))) {
    try {
      all.push(Handed.parse(JSON.parse(await readFile(join(folder, path), 'utf8'))));
    } catch (error) {
      // An earlier attempt's file must not stand in for it.
      throw new Error(`${path} is not a part's result. Press "Re-run all jobs".`, { cause: error });
    }
  }
  const { run, attempt } = runOf(runner);
  return all.filter((each) => each.run === run && each.attempt <= attempt).sort((a, b) => b.attempt - a.attempt);
}

export async function expectedParts(
  runner: Runner,
  { parts, folder }: NonNullable<Split['join']>,
  storeOf: (part: Part) => Expected['store'],
): Promise<Expected[]> {
  const handed = await handedOver(runner, folder);
  const unlisted = handed.find(({ part }) => !parts.some(({ name }) => name === part));
  if (unlisted) throw new Error(`The part "${unlisted.part}" has run, and is not among the \`parts\`. Add it there.`);
  return parts.map((part) => ({
    part,
    measured: handed.find((each) => each.part === part.name)?.measured,
    store: storeOf(part),
  }));
}

const gravityOf = (evidence: Evidence): number =>
  [
    evidence.verdict !== 'verified',
    failsPush(evidence),
    exitCodeOf(evidence) !== 0,
    evidence.verdict === 'failing',
  ].lastIndexOf(true);

/** The change is judged once for each choice of toolchains, and the worst result stands. Only that gets a proof. */
export async function joinParts<T extends Verified>(
  runner: CheckRunner,
  pull: Pull,
  expected: readonly Expected[],
  verify: (runner: CheckRunner, pull: Pull) => Promise<T>,
): Promise<T> {
  const runners = new Map<string, CheckRunner>();
  const testsOf = ({ measured }: Expected): number => measured?.head.filter(({ report }) => report).length ?? 0;
  // Of results that are as good, the first stands, and its mixtures must run on a toolchain that the tests ran on.
  for (const { part } of expected.toSorted((one, other) => testsOf(other) - testsOf(one))) {
    const own = { ...runner, toolchains: part.toolchains };
    const change = await mergeInto(own, pull);
    if (change.conflicts) return verify(runner, pull);
    runners.set(JSON.stringify(part.toolchains), await joining(own, change, expected));
  }
  const results = [];
  for (const own of runners.values()) {
    const quick = runners.size > 1 && (await verify(own, { ...pull, terms: { ...pull.terms, crossRuns: false } }));
    // Only a mixture shows that a lost test went with its code.
    const isFinal = !quick || awaitsAcceptance(quick.evidence);
    results.push({ own, isFinal, result: isFinal ? await verify(own, pull) : quick });
  }
  const worst = results.reduce((a, b) => (gravityOf(b.result.evidence) > gravityOf(a.result.evidence) ? b : a));
  const result = worst.isFinal ? worst.result : await verify(worst.own, pull);
  const missed = [result, ...results.map((each) => each.result)].flatMap(({ judgement }) => judgement.notRun);
  const notRun = distinct(missed);
  return { ...result, evidence: { ...result.evidence, notRun }, judgement: { ...result.judgement, notRun } };
}
