import { memoised } from '../../source/likeness.js';
import type { Unit } from '../../source/model.js';
import { capturesOf, type Callee } from '../canary.js';

const FAKE = String.raw`(?:async )?(?:function|\( [\w ,]*\) =>|\w+ =>|(?:\w+ \. )?fn \()`;
const MOCKED = [
  /mock \. method \( ([\w$]+) , "([\w$]+)" , /g,
  /stub \( (?:\w+ \. )*([\w$]+) , "([\w$]+)"/g,
  /spyOn \( ([\w$]+) , "([\w$]+)" \) \. (?:mock(?:Return|Resolved|Implementation)|and \. (?:return|callFake))/g,
  new RegExp(String.raw`(?<![\w$])([\w$]+) \. ([\w$]+) = ${FAKE}`, 'g'),
  /(?<![\w$]|\. )([\w$]+) = (?:\w+ \. )?fn \(/g,
];
const DEFINED = [/function ([\w$]+) \(/g, new RegExp(String.raw`(?<![\w$]|\. )([\w$]+) = ${FAKE}`, 'g')];
const MODULES = [/\b(?:vi|jest) \. (?:mock|doMock) \( "([^"]*)"/g];

const fakesIn = (code: string): Record<'mocked' | 'defined' | 'modules', Set<string>> & { keepsReal: boolean } => ({
  mocked: capturesOf(MOCKED, code),
  defined: capturesOf(DEFINED, code),
  modules: capturesOf(MODULES, code),
  keepsReal: /Actual|Original|spy : true|unmock/.test(code),
});
const fakesOf = memoised(({ words }: Unit) => fakesIn(words.join(' ')));

export function finder(outside: string): (callee: Callee, unit: Unit) => boolean {
  const shared = fakesIn(outside);
  // What a hook replaces may hold for some tests only.
  const hasHooks = /@|Each/.test(outside);
  return ({ owner, name, from }, unit) => {
    const both = [fakesOf(unit), shared];
    if (from !== undefined && both.some(({ modules }) => modules.has(from)))
      return !both.some(({ keepsReal }) => keepsReal);
    // A function of the test's own is its subject only if it takes the place of an imported one.
    return both
      .slice(0, hasHooks ? 1 : 2)
      .some(({ mocked, defined }) =>
        owner ? mocked.has(`${owner} ${name}`) : mocked.has(name) || (from !== undefined && defined.has(name)),
      );
  };
}
