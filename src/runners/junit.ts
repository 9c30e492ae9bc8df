// Reads the JUnit XML files that a check writes. The format has no standard, so this takes what its dialects share.
import { lstat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { SaxesParser } from 'saxes';
import { keyOf } from '../change/test-id.js';
import { RUNNERS } from '../languages/all.js';
import { errorSaying } from './cause.js';
import {
  addTest,
  noFindings,
  unreadableBy,
  UnreadableFile,
  withLine,
  type Findings,
  type FoundError,
  type FoundTest,
} from './formats/findings.js';
import { treeAt, type Tree } from './formats/read.js';
import type { Identify } from './formats/runners.js';

type Attributes = Partial<Record<string, string>>;

const isFile = (classname: string): boolean =>
  /\/.*\.\w+$/.test(classname) || RUNNERS.some(({ junitClassIsFile }) => junitClassIsFile?.test(classname));

/** Colour codes and other control characters. XML forbids them, even as references, but runners copy them in. */
const FORBIDDEN =
  // eslint-disable-next-line no-control-regex
  /(?:\x1b|&#0*27;|&#x0*1b;)(?:\[[\d;]*[a-z])?|[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]|&#0*(?:[0-8]|1[124-9]|2\d|3[01]);|&#x0*(?:[0-8bcef]|1[\da-f]);/gi;

/** A glob may also match a linter's report, or one of coverage. That is no run without tests. */
const isOtherXml = (xml: string): boolean => /<\/\w|\/>/.test(xml) && !/<test(suite|case)/.test(xml);

/**
 * Notes the files that are there now. The function that it returns reads those that have been written since. `globs`
 * come from the config, and add to the places that each language knows.
 */
export async function watchJunit(root: string, globs: readonly string[]): Promise<() => Promise<Findings[]>> {
  const tree = treeAt(root);
  const stamps = async (): Promise<Map<string, bigint>> => {
    const lists = await Promise.all([globs, RUNNERS.flatMap(({ junitFiles = [] }) => junitFiles)].map(tree.list));
    const stampOf = async (path: string): Promise<[string, bigint]> => [
      path,
      (await lstat(join(root, path), { bigint: true }).catch(() => undefined))?.ctimeNs ?? 0n,
    ];
    return new Map(await Promise.all(lists.flat().map(stampOf)));
  };
  const before = await stamps();
  return async () => {
    const all: Findings[] = [];
    let identify: Identify | undefined;
    const failed = new Map<string, FoundTest>();
    // In the order of writing, which is that of a test's tries.
    for (const [path, stamp] of [...(await stamps())].sort(([, a], [, b]) => Number(a - b))) {
      if (before.get(path) === stamp) continue;
      const found = noFindings();
      try {
        const xml = await tree.read(path);
        if (isOtherXml(xml)) continue;
        readJunit(xml, path, (identify ??= await identifierFor(treeAt(root))), found.tests, failed);
      } catch (error) {
        found.unreadable.push(unreadableBy(error, path));
      }
      all.push(found);
    }
    return all;
  };
}

async function identifierFor(tree: Tree): Promise<Identify> {
  const all = await Promise.all(RUNNERS.map(async ({ junitIds }) => junitIds?.(tree)));
  return (testcase) => all.reduce<ReturnType<Identify>>((id, identify) => id ?? identify?.(testcase), undefined);
}

/** Some dialects tell an outcome only by an attribute. */
function outcomeOf({ status = '', result = '' }: Attributes): FoundTest['outcome'] {
  if (/fail|error/i.test(status)) return 'failed';
  return /disabled|not.?run|skip|suppressed|ignored|pending/i.test(`${status} ${result}`) ? 'skipped' : 'passed';
}

function testOf(attributes: Attributes, suite: Attributes, report: string, identify: Identify): FoundTest {
  const { name = '', classname = '', file } = attributes;
  const place = isFile(classname) ? classname : undefined;
  const group = place !== undefined || name.includes(classname) ? '' : `${classname} > `;
  const isGrouped = place === undefined && classname !== '' && classname !== name;
  const id = identify({ classname, name, report }) ?? { path: [...(isGrouped ? [classname] : []), name.trim()] };
  return {
    name: `${group}${name}`.trim(),
    ...id,
    file: file ?? id.file ?? place ?? suite.file,
    outcome: outcomeOf(attributes),
  };
}

/** A line of a stack trace, and its class. */
const JVM_FRAME = /^\s*at (?:\S{1,100}\/)?([\w.$]+)\.[^.(\s]+\(\w+\.(?:java|kt|groovy|scala)\b/gm;

function errorOf(tag: string, { type, message = '' }: Attributes, text: string): FoundError {
  const said = errorSaying(text.includes(message) ? text : `${message}\n${text}`, tag === 'failure');
  return type && /(Error|Exception|Failure)$/.test(type) ? { type, message: message || text, frames: [] } : said;
}

/** Adds to `tests` as it goes, so that those before a fault in the XML are kept. `failed` holds the last failed tries. */
function readJunit(
  xml: string,
  report: string,
  identify: Identify,
  tests: FoundTest[],
  failed: Map<string, FoundTest>,
): void {
  const suites: Attributes[] = [];
  // Where each class has a file, one run has a folder, and the tries of a test may be in two of its files.
  const run = /(^|\/)TEST-[^/]*$/.test(report) ? dirname(report) : report;
  const framesIn = (trace: string): string[] =>
    Array.from(trace.slice(0, 10_000).matchAll(JVM_FRAME), ([, classname = '']) => classname).flatMap(
      (classname) => identify({ classname, name: '', report })?.file ?? [],
    );
  // A `testcase` that repeats a failed one is its next try.
  const add = (test: FoundTest, { file, classname = '', name = '' }: Attributes): void => {
    const key = run + keyOf(test);
    // Runners that name files allow namesakes, and a name such as `[1] 2, 3` may be a case of any test.
    const tried = file === undefined && !isFile(classname) && !name.startsWith('[') ? failed.get(key) : undefined;
    if (tried && test.outcome !== 'skipped') Object.assign(tried, test, { flaky: true });
    else addTest(tests, test);
    if (test.outcome === 'failed') failed.set(key, tried ?? test);
    else failed.delete(key);
  };
  let test: FoundTest | undefined;
  let text = '';
  const parser = new SaxesParser();
  parser.on('error', (cause) => {
    throw new UnreadableFile(`its XML is malformed at line ${parser.line}`, { cause });
  });
  for (const event of ['text', 'cdata'] as const) parser.on(event, (more) => (text = withLine(text, more)));
  parser.on('opentag', ({ name, attributes }) => {
    text = '';
    if (name === 'testsuite') suites.push(attributes);
    else if (name === 'testcase') test = testOf(attributes, suites.at(-1) ?? {}, report, identify);
  });
  parser.on('closetag', ({ name, attributes }) => {
    if (name === 'testsuite') suites.pop();
    if (!test) return;
    if (name === 'skipped' && !test.error) test.outcome = 'skipped';
    else if (/^(flaky|rerun)(Failure|Error)$/.test(name)) test.flaky = true;
    else if ((name === 'failure' || name === 'error') && !test.error)
      test = { ...test, outcome: 'failed', error: { ...errorOf(name, attributes, text), frames: framesIn(text) } };
    else if (name === 'testcase') {
      add(test, attributes);
      test = undefined;
    }
  });
  parser.write(xml.replace(FORBIDDEN, '').trimStart()).close();
}
