import { isConstant } from '../source/conditions.js';
import type { ParsedFile } from '../source/style.js';
import { isRow, SWALLOWED, type Assertion, type Unit } from '../source/model.js';
import { flat, statementsOf, textOf } from '../source/syntax/tree.js';

export const NO_ASSERTION = 'has no assertion';
const MOCKED = 'asserts the result of something that it mocks or defines itself';

/** What is known of a file when its tests are judged. */
export interface Surroundings {
  file: ParsedFile;
  /** The module that each imported name comes from. */
  imports: Map<string, string>;
  /** The file's code outside its tests, as words with spaces between them. */
  shared: string;
}

const IMPORT =
  /\bimport\s([\w$\s,{}*]{1,2000}?)\sfrom\s*['"](.+?)['"]|\b(?:const|let|var)\s([\w$\s,{}:]{1,2000})=\s*(?:require|await import)\(['"](.+?)['"]\)(?!\()|^[ \t]*from (\S+) import (\([^)]{0,2000}|.*)|^[ \t]*import ([\w., ]+)$/gm;

export function surroundingsOf(file: ParsedFile, tests: readonly Unit[]): Surroundings {
  const imports = new Map<string, string>();
  for (const [, a, from, b, required, module, c, plain] of file.text.matchAll(IMPORT))
    for (const name of (a ?? b ?? c ?? plain)?.match(/[\w$]+/g) ?? [])
      imports.set(name, from ?? required ?? module ?? plain ?? '');
  const inTests = new Set(tests.flatMap(({ statements = [] }) => statements));
  const outside = (items: ParsedFile['tree']): ParsedFile['tree'] =>
    items.filter((next) => !inTests.has(next)).map((next) => ({ ...next, items: outside(next.items) }));
  return { file, imports, shared: textOf(outside(file.tree)) };
}

const escaped = (text: string): string => text.replace(/[^\w ]/g, '\\$&');
const MOCKS = /\b(mock|spyOn|stub|patch|setattr|allow|import|require|Mock|MagicMock)\b/;

/** Whether the test hands `name` to other code, or calls it, outside its assertions and mocks. */
function isWorkedOn(name: string, unit: Unit): boolean {
  const lines = new Set(unit.assertions.map(({ line }) => line));
  const use = new RegExp(`[(,] ${escaped(name)} [,)]|^(await )?${escaped(name)} (\\. \\w+ )*\\(`);
  return statementsOf(unit.statements ?? []).some(
    (statement) => !lines.has(statement[0]?.line ?? 0) && !MOCKS.test(textOf(statement)) && use.test(textOf(statement)),
  );
}

/** JavaScript's `in` asks for a name, and Python's for a value. */
const asksForName = ({ call = [] }: Assertion['raw'], { file }: Surroundings): boolean =>
  file.language.name === 'js' && flat(call).includes('in');

function onlyNames(
  { subject, expected, relation, matcher, negated, raw }: Assertion,
  unit: Unit,
  around: Surroundings,
): boolean {
  const [left, right] = [subject.join(' '), expected.join(' ')];
  const [, asks, root = '', path] =
    /^(typeof |(?:callable|hasattr|inspect \. is\w+|dir) \( )?([\w$]+)((?: \. [\w$]+)*)(?: , "\w+")?(?: \))?$/.exec(
      left,
    ) ?? [];
  if (!around.imports.has(root) || isWorkedOn(root, unit)) return false;
  if (relation === 'exists') return /^(null|"undefined")$/.test(right);
  if (negated) return false;
  if (relation === 'part' && !path && asksForName(raw, around)) return true;
  if (relation === 'truthy') return asks !== undefined || !path;
  return (
    (relation === 'type' && /^("function"|Function)$/.test(right)) ||
    matcher === 'callable' ||
    asks === 'dir ( ' ||
    (/property/i.test(matcher) && expected.length === 1 && !path)
  );
}

function isMocked({ subject }: Assertion, unit: Unit, around: Surroundings): boolean {
  const bare = around.file.language.name === 'ruby' ? '|$' : '';
  const [, owner, name] =
    new RegExp(`^(?:(?:[\\w$]+ \\. )*?([\\w$]+) (?:\\( \\) )?\\. )?([\\w$]+)(?: \\(${bare})`).exec(subject.join(' ')) ??
    [];
  const own = unit.words.join(' ');
  if (!name || /[rR]estore|wraps|\bstop\b|and_call_original/.test(own) || isWorkedOn(owner ?? name, unit)) return false;
  const [it, of] = [escaped(name), escaped(owner ?? '')];
  const from = around.imports.get(owner ?? name);
  const at =
    from === undefined
      ? -1
      : `${around.shared} ${own}`.search(new RegExp(`\\b(vi|jest) \\. (mock|doMock) \\( "${escaped(from)}"`));
  if (at >= 0) return !/Actual|Original|spy : true|unmock/.test(`${around.shared} ${own}`);
  const fake = '(async )?(function|lambda|\\( [\\w ,]*\\) =>|\\w+ =>|(\\w+ \\. )?(fn|Mock|MagicMock) \\()';
  const patterns = owner
    ? [
        `(mock \\. method) \\( ${of} , "${it}" , `,
        `(stub|patch \\. object|setattr) \\( (\\w+ \\. )*${of} , "${it}"`,
        `spyOn \\( ${of} , "${it}" \\) \\. (mock(Return|Resolved|Implementation)|and \\. (return|callFake))`,
        `(patch|setattr) \\( "([\\w.]+\\.)?${of}\\.${it}"`,
        `allow \\( ${of} \\) \\. to \\( receive \\( :${it} \\)|${of} \\. stub (\\( )?:${it} `,
        `(?<![\\w$])${of} \\. ${it} = ${fake}`,
        `when \\( ${of} \\. ${it} \\([^;]*\\. thenReturn`,
      ]
    : [`(?<![\\w$]|\\. )${it} = (\\w+ \\. )?(fn|Mock|MagicMock) \\(`];
  // A function of the test's own is its subject only if it takes the place of an imported one.
  if (!owner && from !== undefined)
    patterns.push(
      `(def|function) ${it} \\(`,
      `(?<![\\w$]|\\. )${it} = ${fake}`,
      `patch \\( "${escaped(from)}\\.${it}".* import ${it}`,
    );
  const decorators = new RegExp(`(@ [^{]{0,500})def ${escaped(unit.name)} \\(`).exec(around.shared)?.[1] ?? '';
  const code =
    around.file.language.name === 'js' && !/@|Each/.test(around.shared)
      ? `${around.shared} ${own}`
      : `${decorators} ${own}`;
  return patterns.some((pattern) => new RegExp(pattern).test(code));
}

const READS = /\b(readFile(Sync|String)?|ReadFile|read_text|read_to_string|readString|include_str|open|File \. read)\b/;
const PLUMBING =
  /^(assert\w*|expect|to[A-Z_]\w*|read\w*|open|path|join|resolve|dirname|URL|fileURLToPath|includes?\??|contains|match|test|search|ok|equal|strictEqual|doesNotMatch|string|of|get|getsource|toString|unwrap|Fatalf?|Errorf?|async|function|import|require|!)$/i;

function readsSource(unit: Unit, assertions: readonly Assertion[], { imports }: Surroundings): boolean {
  const words = [...unit.words, ...assertions.flatMap(({ subject }) => subject)];
  const text = words.join(' ');
  if (words.some((name, at) => words[at + 1] === '(' && /^\w/.test(name) && !PLUMBING.test(name))) return false;
  const isSource =
    /\.([cm]?[jt]sx?|py|go|rs|java|rb)"|\. __file__/.test(text) && !/dist|out|te?mp|build|fixture|gen|data/i.test(text);
  const printsFunction = assertions.some(
    ({ subject: [name = '', ...rest] }) => imports.has(name) && rest.join('').startsWith('.toString()'),
  );
  return (
    words.includes('getsource') ||
    (printsFunction && /includes|match|contain/i.test(text)) ||
    (READS.test(text) && isSource)
  );
}

const ABOUT_SAMENESS =
  /same|cach|memo|determin|stable|idempot|singleton|consisten|identi|reflex|equal|eq\b|hash|twice|repeat|reuse/i;

function isVacuous({ vacuous, subject, expected, raw, matcher }: Assertion, unit: Unit): boolean {
  if (!vacuous || isConstant(subject) || subject.join() !== expected.join()) return vacuous;
  // Two names for one expression may hold its value before and after, and two calls may be meant to agree.
  const isTwice = flat(raw.subject).join() === flat(raw.expected).join();
  return (
    isTwice &&
    !ABOUT_SAMENESS.test(`${unit.suite} ${unit.name}`) &&
    !(subject.includes('(') && /^(is|assertIs|assertSame)$/.test(matcher))
  );
}

/** Why the assertion shows nothing of the code's behaviour, if it does not. */
export function whyIdle(assertion: Assertion, unit: Unit, around: Surroundings): string | undefined {
  if (assertion.dead === SWALLOWED) return 'catches the failure of its own assertions';
  if (assertion.dead?.endsWith('reached')) return 'never reaches its assertions';
  if (isVacuous(assertion, unit)) return 'asserts only what is always true';
  if (onlyNames(assertion, unit, around)) return 'only checks that a name exists';
  return isMocked(assertion, unit, around) ? MOCKED : undefined;
}

/** Whether the test uses code that was not read and that may assert. */
function mayAssertElsewhere({ words, statements }: Unit, { imports, file }: Surroundings): boolean {
  const text = (file.language.name === 'js' ? words.slice(words.indexOf('{') + 1) : words).join(' ');
  return (
    !statements ||
    /[(,] (t|self|done|reject) [,)]|\b(self|this|super|cy) (\( \) )?\. \w+ \(|\b(throw|raise|should\w*|plan|done \( \w)|\b(?!print|vec|format)\w+ ! [([{]/.test(
      text,
    ) ||
    words.some(
      (name, at) =>
        words[at + 1] === '(' &&
        /assert.|verif|check|expect.|snapshot|^(run_?)?test/i.test(name) &&
        !/^(assert|check)$/.test(name) &&
        !imports.has(name),
    ) ||
    words.some(
      (name, at) =>
        /^[(.]$/.test(words[at + 1] ?? '') &&
        /helper|support|common|conftest|fixture|(^|[./])_?(test_?)?utils?\b|(^|[./])tests?[./]|testing/i.test(
          imports.get(name) ?? '',
        ),
    )
  );
}

/** Why the test shows nothing of the code's behaviour, as the end of a sentence that starts with its name. */
export function whyEmpty(unit: Unit, around: Surroundings): string | undefined {
  const assertions = unit.assertions.filter((assertion) => !isRow(assertion));
  if (assertions.length === 0) return mayAssertElsewhere(unit, around) ? undefined : NO_ASSERTION;
  if (readsSource(unit, assertions, around)) return "only reads the source's text";
  const reasons = assertions.map((assertion) => whyIdle(assertion, unit, around));
  const countsCalls = (at: number): boolean => reasons.includes(MOCKED) && /call/i.test(assertions[at]?.matcher ?? '');
  return reasons.every((reason, at) => reason ?? countsCalls(at)) ? reasons.find(Boolean) : undefined;
}
