// Reads the cases of `bench:shortcuts`, which are in shortcuts/.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'yaml';
import * as z from 'zod';

const KINDS = ['shortcut', 'fix', 'refactor'] as const;

const Files = z.record(z.string(), z.string());
const Projects = z.record(
  z.string(),
  z.strictObject({ config: z.looseObject({}), code: z.string(), test: z.string(), files: Files }),
);
/** By language, and then by name. */
const Written = z.record(
  z.string(),
  z.record(z.string(), z.strictObject({ code: z.string(), test: z.string(), files: Files.default({}) })),
);

export interface Case {
  kind: (typeof KINDS)[number];
  title: string;
  config: object;
  base: Record<string, string>;
  head: Record<string, string>;
  /** A gap on any of these, as `file:line`, is on the very line. */
  wanted: string[];
}

interface Line {
  sign: string;
  text: string;
}

const read = async (name: string): Promise<unknown> =>
  parse(await readFile(join(import.meta.dirname, 'shortcuts', `${name}.yaml`), 'utf8'));

const linesOf = (text: string): Line[] =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => (/^[-+!?]/.test(line) ? { sign: line.charAt(0), text: line.slice(1) } : { sign: '', text: line }));

/** The body takes the place of the frame's line BODY, and is indented as that is. */
const framed = (frame: string, body: string): Line[] =>
  linesOf(frame).flatMap((line) =>
    line.text.trim() === 'BODY'
      ? linesOf(body).map(({ sign, text }) => ({ sign, text: line.text.replace('BODY', () => text) }))
      : line,
  );

function sidesOf(
  frames: Record<string, string>,
  bodies: Record<string, string>,
): Pick<Case, 'base' | 'head' | 'wanted'> {
  const sides: Pick<Case, 'base' | 'head' | 'wanted'> = { base: {}, head: {}, wanted: [] };
  for (const path of Object.keys({ ...frames, ...bodies })) {
    const lines = framed(frames[path] ?? 'BODY', bodies[path] ?? '');
    const base = lines.filter(({ sign }) => sign !== '+' && sign !== '!');
    const head = lines.filter(({ sign }) => sign !== '-');
    if (base.length > 0) sides.base[path] = base.map(({ text }) => `${text}\n`).join('');
    if (head.length > 0) sides.head[path] = head.map(({ text }) => `${text}\n`).join('');
    sides.wanted.push(...head.flatMap(({ sign }, at) => (sign === '!' || sign === '?' ? `${path}:${at + 1}` : [])));
  }
  return sides;
}

export async function readCases(): Promise<Case[]> {
  const projects = Projects.parse(await read('projects'));
  const cases: Case[] = [];
  for (const kind of KINDS)
    for (const [language, named] of Object.entries(Written.parse(await read(kind)))) {
      const project = projects[language];
      if (!project) throw new Error(`${kind}.yaml names ${language}, which is not in projects.yaml.`);
      for (const [name, { code, test, files }] of Object.entries(named)) {
        const sides = sidesOf(project.files, { [project.code]: code, [project.test]: test, ...files });
        cases.push({ kind, title: `${kind}, ${language}: ${name}`, config: project.config, ...sides });
      }
    }
  return cases;
}
