// Turns what the runners told into a report that can be stored, compared and shown.
import { posix } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { TestReport, TestResult } from '../change/test-report.js';
import { MASK } from '../text/redact.js';
import { causeOf } from './cause.js';
import { LONGEST_TEXT, MOST_TESTS, type Findings, type FoundError } from './formats/findings.js';

const LONGEST_MESSAGE = 1000;
const BATCH_SIZE = 50_000;
const BETWEEN = '\n\0\n';
const NOISE = /^\s+at .*(:\d+:\d+\)?|<anonymous>\)?)( \{)?$|^node:internal\/|^Node\.js v\d/;

type Redact = (text: string) => Promise<string>;

/** The paths under which the job saw its tree and its home. */
export interface Places {
  trees: readonly string[];
  homes: readonly string[];
}

function relative(path: string, { trees }: Places): string | undefined {
  const plain = path.startsWith('file://') ? decoded(path.slice('file://'.length).replace(/\?.*/, '')) : path;
  const tree = trees.find((each) => `${plain}/`.startsWith(`${each}/`));
  const inside = posix.normalize(tree === undefined ? plain : `.${plain.slice(tree.length)}`);
  return inside.length > LONGEST_TEXT || /^(\/|\.\.(\/|$)|[a-z]+:|<)|\0/.test(inside) ? undefined : inside;
}

function decoded(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}

/** A hook may have cut the text at this length, before any secret in it could be hidden. So a short last line is dropped. */
function wholeLines(text: string): string {
  if (text.length < LONGEST_TEXT) return text;
  const end = text.lastIndexOf('\n', LONGEST_TEXT);
  return text.slice(0, end > LONGEST_TEXT - LONGEST_MESSAGE ? end : LONGEST_TEXT);
}

function plainText(text: string, { trees, homes }: Places): string {
  let plain = stripVTControlCharacters(wholeLines(text)).replaceAll('\0', '');
  for (const tree of trees)
    plain = plain.replaceAll(`file://${tree}/`, '').replaceAll(`${tree}/`, '').replaceAll(tree, '.');
  for (const home of homes) plain = plain.replaceAll(home, '~');
  return plain;
}

function messageOf(text: string, places: Places): string {
  const lines = plainText(text, places).split(/\r?\n/);
  const kept = lines.filter((line) => !NOISE.test(line)).map((line) => line.trimEnd());
  return kept
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

const withType = ({ type, message }: FoundError): string =>
  !type || type === 'Assertion' || message.startsWith(type) ? message : [type, message].filter(Boolean).join(': ');

/** Redacts many texts in few calls, because each call costs milliseconds. */
async function redactAll(texts: Iterable<string>, redact: Redact): Promise<(text: string) => string> {
  const safe = new Map<string, string>();
  const redactBatch = async (batch: string[]): Promise<void> => {
    const redacted = await redact(batch.join(BETWEEN));
    const parts = batch.length === 1 ? [redacted] : redacted.split(BETWEEN);
    if (parts.length === batch.length) batch.forEach((text, at) => safe.set(text, parts[at] ?? ''));
    // A match reached from one text into another.
    else for (const half of [batch.splice(0, batch.length >> 1), batch]) await redactBatch(half);
  };
  let [batch, size]: [string[], number] = [[], 0];
  for (const text of new Set(texts)) {
    batch.push(text);
    size += text.length;
    if (size < BATCH_SIZE) continue;
    await redactBatch(batch);
    [batch, size] = [[], 0];
  }
  if (batch.length > 0) await redactBatch(batch);
  return (text) => safe.get(text) ?? '';
}

export async function reportOf(all: readonly Findings[], places: Places, redact: Redact): Promise<TestReport> {
  const found = all.flatMap(({ tests }) => tests);
  const gaps = all.flatMap(({ unreadable }) => unreadable);
  if (found.splice(MOST_TESTS).length > 0)
    gaps.push({ what: 'the later tests', why: 'the check has more than 200,000' });
  const oneLine = (text: string): string => plainText(text, places).replace(/\s*[\r\n]\s*/g, ' ');
  const tests = found.map(({ outcome, flaky, error, ...id }): TestResult => {
    const file = id.file === undefined ? undefined : relative(id.file, places);
    const test = {
      name: oneLine(id.name),
      ...(file && { file }),
      path: id.path.map(oneLine),
      ...(id.case && { case: oneLine(id.case) }),
      ...(id.program && { program: oneLine(id.program) }),
      outcome,
      ...(flaky && outcome === 'passed' && { flaky }),
    };
    if (outcome !== 'failed') return test;
    if (!error) return { ...test, failure: { cause: 'other', message: '' } };
    const frames = error.frames.flatMap((frame) => relative(frame, places) ?? []);
    const cause = causeOf({ ...error, frames }, file);
    return { ...test, failure: { cause, message: messageOf(withType(error), places) } };
  });

  const loaded = new Set(tests.map(({ file }) => file));
  const unloaded = new Map<string, string>();
  for (const { file: path, message } of all.flatMap((each) => each.unloaded)) {
    const file = relative(path, places);
    if (file && !loaded.has(file) && !unloaded.has(file)) unloaded.set(file, messageOf(message, places));
  }

  const unreadable = [...new Map(gaps.map(({ what, why }) => [oneLine(what), why]))];

  const texts = tests.flatMap((test) =>
    [test.name, test.file, ...test.path, test.case, test.program, test.failure?.message].map((text) => text ?? ''),
  );
  const safe = await redactAll([...texts, ...[...unloaded, ...unreadable].flat()], redact);
  // Only now, because redaction would not recognise half of a secret.
  const short = (text: string): string => safe(text).slice(0, LONGEST_MESSAGE);
  // A runner may split a name in the middle of a secret.
  const isHiddenIn = (name: string, part: string): boolean =>
    safe(part) === part && name.includes(part) && !safe(name).includes(part);
  return {
    tests: tests.map(({ failure, ...test }) => ({
      ...test,
      name: short(test.name),
      ...(test.file && { file: safe(test.file) }),
      path: test.path.map((part) => (isHiddenIn(test.name, part) ? MASK : short(part))),
      ...(test.case && { case: short(test.case) }),
      ...(test.program && { program: short(test.program) }),
      ...(failure && { failure: { cause: failure.cause, message: short(failure.message) } }),
    })),
    unloaded: [...unloaded].map(([file, message]) => ({ file: safe(file), message: short(message) })),
    unreadable: unreadable.map(([what, why]) => ({ what: short(what), why })),
    stoppedEarly: all.some(({ stoppedEarly }) => stoppedEarly),
  };
}
