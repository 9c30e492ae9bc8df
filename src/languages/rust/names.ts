import type { TestId } from '../../change/test-id.js';

/** rstest makes a module of a test, with a function for each case: `adds::case_1_zero`. */
export function idOf(name: string): TestId {
  const path = name.split('::');
  const at = path.findIndex((part, index) => index > 0 && /^case_\d+(_|$)/.test(part));
  return at < 0 ? { path } : { path: path.slice(0, at), case: path.slice(at).join('::') };
}
