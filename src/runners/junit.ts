// Reads the JUnit XML files that a check writes. The format has no standard, so this takes what its dialects share.
import { lstat } from 'node:fs/promises';
import { join } from 'node:path';
import { SaxesParser } from 'saxes';
import { LANGUAGES } from '../languages/all.js';
import { errorSaying } from './cause.js';
import {
  addTest,
  noFindings,
  UnusableReport,
  withLine,
  type Findings,
  type FoundError,
  type FoundTest,
} from './formats/findings.js';
import type { Tree } from './formats/read.js';
import type { Identify } from './formats/runners.js';

type Attributes = Partial<Record<string, string>>;

const FILE = /\/.*\.\w+$|\.([cm]?[jt]sx?|py|rb|php)$/;

/** Notes the files that are there now. The function that it returns reads those that have been written since. */
export async function watchJunit(
  root: string,
  tree: Tree,
  globs: readonly string[],
): Promise<() => Promise<Findings[]>> {
  const stampOf = async (path: string): Promise<bigint> => (await lstat(join(root, path), { bigint: true })).ctimeNs;
  const before = new Map<string, bigint>();
  for (const path of await tree.find(globs)) before.set(path, await stampOf(path));
  return async () => {
    const found: Findings[] = [];
    let identify: Identify | undefined;
    for (const path of await tree.find(globs))
      if (before.get(path) !== (await stampOf(path)))
        found.push(readJunit(await tree.read(path), path, (identify ??= await identifierFor(tree))));
    return found;
  };
}

async function identifierFor(tree: Tree): Promise<Identify> {
  const all = await Promise.all(LANGUAGES.map(async ({ runners }) => runners.junitIds?.(tree)));
  return (testcase) => all.reduce<ReturnType<Identify>>((id, identify) => id ?? identify?.(testcase), undefined);
}

function testOf(attributes: Attributes, suite: Attributes, report: string, identify: Identify): FoundTest {
  const { name = '', classname = '', file } = attributes;
  const isFile = FILE.test(classname);
  const group = isFile || name.includes(classname) ? '' : `${classname} > `;
  const id = identify({ classname, name, report }) ?? { path: [...(group ? [classname] : []), name.trim()] };
  const place = file ?? id.file ?? (isFile ? classname : suite.file);
  return { name: `${group}${name}`.trim(), ...id, file: place, outcome: 'passed' };
}

function errorOf(tag: string, { type, message = '' }: Attributes, text: string): FoundError {
  const said = errorSaying(text.includes(message) ? text : `${message}\n${text}`, tag === 'failure');
  return type && /(Error|Exception|Failure)$/.test(type) ? { type, message: message || text, frames: [] } : said;
}

function readJunit(xml: string, report: string, identify: Identify): Findings {
  const found = noFindings();
  const suites: Attributes[] = [];
  let test: FoundTest | undefined;
  let text = '';
  const parser = new SaxesParser();
  parser.on('error', (cause) => {
    throw new UnusableReport('A JUnit file is malformed', { cause });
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
    else if ((name === 'failure' || name === 'error') && !test.error)
      test = { ...test, outcome: 'failed', error: errorOf(name, attributes, text) };
    else if (name === 'testcase') {
      addTest(found.tests, test);
      test = undefined;
    }
  });
  parser.write(xml.trimStart()).close();
  return found;
}
