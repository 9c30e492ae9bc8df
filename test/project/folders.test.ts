import { expect, test } from 'vitest';
import { callsWithFolders } from '../../src/project/ci/script.js';

test.each([
  ['x', ['. x']],
  ['cd a && cd b && x', ['a/b x']],
  ['cd ./a/ && x; cd ..; y', ['a x', '. y']],
  ['(cd a && x) && (cd b && y) && z', ['a x', 'b y', '. z']],
  ['cd a; V=$(cd b && x); y', ['a/b x', 'a y']],
  ['{ cd a; x; }; y', ['a x', 'a y']],
])('the folders of %s', (script, expected) => {
  expect(callsWithFolders(script).map(({ folder, words }) => `${folder} ${words.join(' ')}`)).toEqual(expected);
});
