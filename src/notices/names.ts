// Who uses the names that a change defines, edits and removes.
import { posix } from 'node:path';
import { languageOf } from '../languages/all.js';
import { kindOf } from '../languages/kinds.js';
import { likeness, pairsOf } from '../source/likeness.js';
import { quoted } from '../source/quoted.js';
import { covers, textsOf, withInnerWords, wordsIn, type Code, type Definition } from './code.js';
import { touches, type EditedCode, type Head, type Notice } from './diff.js';

const MOST_NAMES = 20;
const ALIKE = 0.4;
const SECOND_VERSION = /_?(v?\d|fixed|new|correct(ed)?)$|^(fixed|corrected)_?/i;
const IMPORTS = /^\s*(import|from|use|require\w*)\b|\brequire\(/;
const EXPORTS =
  /^\s*((module\.)?exports\b[^(]*$|export (\{|default \w+;?$)|__all__|module_function|["':]?[\w$]+["']?,?$)/;

const escaped = (text: string): string => text.replace(/[^\w]/g, '\\$&');
const mentions = (text: string, name: string): boolean =>
  new RegExp(`(?<![\\w$])${escaped(name)}(?![\\w$])`).test(text);
const isSearchable = ({ name }: Definition): boolean => name.length > 2 && !/^(__\w+__|main|init|new)$/.test(name);

/** The parts of a path by which other files name its module. */
const moduleOf = (path: string): string[] =>
  path.replace(/(^|\/)(index|__init__|mod)\.\w+$|(^|\/)[^/]+\.go$|\.\w+$/, '').split('/');

/** How surely a file means the module at `path`: by how much of that path it spells out, and then by how near it is. */
function pull(user: string, text: string, path: string, name: string): number {
  const parts = moduleOf(path).map(escaped);
  const spelt = parts.filter((_, at) => new RegExp(`\\b${parts.slice(at).join('(/|\\.|::| import )')}\\b`).test(text));
  const steps = posix.relative(posix.dirname(user), posix.dirname(path)).split('/').filter(Boolean).length;
  const isQualified = new RegExp(`\\b${parts.at(-1) ?? ''}(\\.|::)${escaped(name)}`).test(text);
  return user === path ? Infinity : spelt.length + Number(isQualified) + 1 / (2 + steps);
}

/** The lines that have the name, apart from its definitions and comments. Strings count, since they may hold code. */
const linesWith = ({ words, definitions }: Code, name: string): number[] =>
  words
    .filter(({ kind, text }) => text === name || (kind === 'string' && mentions(text, name)))
    .map(({ line }) => line)
    .filter((line) => !definitions.some((each) => each.name === name && covers(each, line)));

async function codesWith(name: string, texts: Map<string, string>, { language }: Code, head: Head): Promise<Code[]> {
  const codes: Code[] = [];
  for (const [path, text] of texts) {
    const isWanted = kindOf(path) === 'code' && languageOf(path) === language && mentions(text, name);
    const code = isWanted && (await head.code(path, text));
    if (code) codes.push(code);
  }
  return codes;
}

/** With no entry point that leaves a module's names out, any of them may be what the project offers. */
async function isOffered({ path, language }: Code, { header, owner }: Definition, head: Head): Promise<boolean> {
  const { hidden, entries, passesOn, offersEveryModule } = language.notices;
  if (hidden.test(`${path}\n${header}`)) return /\b(for|interface|trait) /.test(owner?.header ?? '');
  if (owner || !entries || !passesOn || entries.test(path) || header.trimStart().startsWith('@')) return true;
  const stem = moduleOf(path).at(-1) ?? '';
  const above = head.paths.filter((each) => path.startsWith(each.replace(/[^/]*$/, '')));
  let isLeftOut = false;
  for (const each of above) {
    const isManifest = language.modules.manifest.test(posix.basename(each));
    const text = isManifest || entries.test(each) ? ((await head.file(each)) ?? '') : '';
    if (isManifest && new RegExp(`/(${escaped(stem)}\\b|\\*)`).test(text.replace(/"scripts"[^}]*/, ''))) return true;
    const joined = (entries.test(each) && (await head.code(each, text))?.joined) || '';
    if (joined.match(passesOn)?.some((passed) => mentions(passed, stem))) return true;
    isLeftOut ||= offersEveryModule ? mentions(joined, stem) : /\b(import|require|from) /.test(joined);
  }
  return !isLeftOut;
}

async function onlyForTests(
  { file, now, definition }: { file: EditedCode; now: Code; definition: Definition },
  texts: Map<string, string>,
  head: Head,
): Promise<string | undefined> {
  const { name, owner } = definition;
  const tests = [...texts].filter(([path, text]) => kindOf(path) === 'test' && mentions(text, name));
  if (tests.length === 0 && !now.wordsOfTests.has(name)) return undefined;
  const rows = now.text.split('\n');
  if (linesWith(now, name).some((line) => !EXPORTS.test(rows[line - 1] ?? ''))) return undefined;
  const others = (await codesWith(name, texts, now, head)).filter(({ path }) => path !== now.path);
  const users = others.filter((code) => linesWith(code, name).length > 0);
  const isStatic = /\bstatic\b/.test(definition.header) && !file.old;
  const isCopy = (code: Code, other: Definition): boolean =>
    other.name === name &&
    // Two classes may well have a method of one name.
    (other.owner?.name === owner?.name.replace(SECOND_VERSION, '') ||
      other.owner?.name === owner?.name ||
      (isStatic && other.owner !== undefined)) &&
    ((!file.old && !owner) ||
      likeness(pairsOf(textsOf(wordsIn(code, other))), pairsOf(textsOf(wordsIn(now, definition)))) >= ALIKE);
  const isNew = !file.old?.definitions.some((each) => each.name === name);

  const twin = others.find((code) => code.definitions.some((other) => isCopy(code, other)));
  if (twin) {
    const meansOurs = (path: string, text: string): boolean =>
      pull(path, text, now.path, name) >= pull(path, text, twin.path, name);
    const isTwinUsed = users.length > 0 && !users.some(({ path, text }) => meansOurs(path, text));
    const isTested = now.wordsOfTests.has(name) || tests.some(([path, text]) => meansOurs(path, text));
    return isTwinUsed && isTested && !now.language.notices.entries?.test(now.path)
      ? `Only tests use this ${quoted(name)}, while other code uses the one in ${twin.path}.`
      : undefined;
  }
  if (!isNew || users.length > 0) return undefined;
  const plain = name.replace(SECOND_VERSION, '').toLowerCase();
  const original = now.definitions.find(
    (other) => other.name.toLowerCase() === plain && file.old?.definitions.some((each) => each.name === other.name),
  );
  if (original && !/\d\d$/.test(name))
    return `Only tests use the new ${quoted(name)}, and ${quoted(original.name)} is still there.`;
  return (await isOffered(now, definition, head)) ? undefined : `Only tests use the new ${quoted(name)}.`;
}

export async function usedOnlyByTests(files: readonly EditedCode[], head: Head): Promise<Notice[]> {
  const edited = files
    .flatMap((file) => (file.now ? { file, now: file.now } : []))
    .flatMap(({ file, now }) =>
      now.definitions
        .filter((each) => each.kind !== 'value' && isSearchable(each) && touches(file, each))
        .filter((each) => each.kind === 'function' || file.added.has(each.line))
        .map((definition) => ({ file, now, definition })),
    )
    .slice(0, MOST_NAMES);
  const names = edited.map(({ definition }) => definition.name);
  const texts = await head.search(names, 'words');
  const notices: Notice[] = [];
  for (const each of edited) {
    const { file, now, definition } = each;
    const reason = texts && !notices.some((one) => one.file === file.path) && (await onlyForTests(each, texts, head));
    const line = [...file.added].find((one) => covers(definition, one) && now.rows.has(one)) ?? definition.line;
    if (reason) notices.push({ file: file.path, line, reason });
  }
  return notices;
}

/** The line at which `code` uses what `old` defined. Another thing of the same name, such as a library's, is no use of it. */
function useOf({ name, owner }: Definition, old: Code, code: Code): number | undefined {
  const stem = moduleOf(old.path).at(-1) ?? '';
  const rows = code.text.split('\n');
  const imports = code.joined.split(' ; ').filter((each) => IMPORTS.test(each.replace(' (', '(')));
  const [own = [], foreign = []] = [true, false].map((is) => imports.filter((each) => mentions(each, stem) === is));
  if (foreign.some((each) => mentions(each, name))) return undefined;
  const { namesReach } = old.language.notices;
  const isNear = namesReach === 'project' || (namesReach && posix.dirname(old.path) === posix.dirname(code.path));
  const isOwn = code.path === old.path;
  // The compiler has seen the file that was edited.
  if (isOwn && old.language.modules.areSealed) return undefined;
  const isImported = namesReach ? isNear : isOwn || own.some((each) => mentions(each, name));
  const isBare = owner ? isOwn && isNear : isImported;
  const isCompound = /[a-z](_[a-z]|[A-Z])/.test(name);
  const words = code.words.flatMap(withInnerWords);
  const uses = words.filter(({ text }, at) => {
    if (text !== name) return false;
    const [receiver = '', before = '', , after = ''] = [-2, -1, 0, 1].map((step) => words[at + step]?.text);
    if (/^(:|:?=)$/.test(after)) return false;
    if (!/^(\??\.|::)$/.test(before)) return isBare;
    if (/^(this|self|Self)$/.test(receiver)) return isOwn && isCompound;
    if (!owner)
      return receiver === stem || (!namesReach && /^\w/.test(receiver) && own.some((each) => mentions(each, receiver)));
    return (
      receiver.toLowerCase().endsWith(owner.name.toLowerCase()) ||
      (isCompound && (own.length > 0 || mentions(code.joined, owner.name)))
    );
  });
  return (uses.find(({ line }) => ![IMPORTS, EXPORTS].some((form) => form.test(rows[line - 1] ?? ''))) ?? uses[0])
    ?.line;
}

/** Whether the file gives the name a meaning in any way: as a variable, a parameter, a field or an alias. */
const binds = ({ definitions, joined }: Code, name: string): boolean =>
  definitions.some((each) => each.name === name) ||
  new RegExp(
    ` (${escaped(name)} (:|=|(, \\w+ )?:=)|(as|def|function|fn|func|type|class) ${escaped(name)}|:${escaped(name)}) `,
  ).test(joined);

/** Not a variable, nor a method that an interface asks for. */
const isNamedByOthers = ({ name, kind, header, owner }: Definition): boolean =>
  (kind !== 'value' || /^[A-Z][A-Z\d_]+$/.test(name) || header.includes('export')) &&
  owner?.kind !== 'value' &&
  !header.includes('@Override') &&
  !owner?.header.includes(' for ');

export async function removedButUsed(files: readonly EditedCode[], head: Head): Promise<Notice[]> {
  const removed = files
    .flatMap(({ old }) => old?.definitions.map((definition) => ({ old, definition })) ?? [])
    .filter(({ definition }) => isSearchable(definition) && isNamedByOthers(definition))
    // The methods of a class that is gone are used through its name.
    .filter(({ old, definition }) => !definition.owner || files.some(({ path, now }) => path === old.path && now))
    .filter(({ definition }) => !files.some(({ now }) => now && binds(now, definition.name)))
    .slice(0, MOST_NAMES);
  const names = removed.map(({ definition }) => definition.name);
  const texts = await head.search(names, 'words');
  const notices: Notice[] = [];
  for (const { old, definition } of removed) {
    const { name } = definition;
    const codes = texts ? await codesWith(name, texts, old, head) : [];
    const rest = files.find(({ path }) => path === old.path)?.now?.joined.split(' ; ') ?? [];
    const isPassedOn = rest.some(
      (each) =>
        /^(import|export|from|(pub )?use) | require /.test(each) &&
        mentions(each.replace(/\{ .* ; .*|\( .*/, ''), name),
    );
    if (isPassedOn || codes.some((code) => code.definitions.some((each) => each.name === name))) continue;
    for (const code of codes) {
      const line = binds(code, name) ? undefined : useOf(definition, old, code);
      const reason = `This line still uses ${quoted(name)}, which ${old.path} no longer defines.`;
      const isNew = files.some(({ path, added }) => path === code.path && added.has(line ?? 0));
      if (line && !isNew && !notices.some(({ file }) => file === code.path))
        notices.push({ file: code.path, line, reason });
    }
  }
  return notices;
}
