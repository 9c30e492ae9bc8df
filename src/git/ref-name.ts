/** The rules of `git check-ref-format --branch`. */
export const isBranchName = (name: string): boolean =>
  // eslint-disable-next-line no-control-regex -- git forbids exactly these
  name !== 'HEAD' && !/^$|^[-/]|[\x00-\x20\x7f~^:?*[\\]|\.\.|@\{|\/\/|(^|\/)\.|\.lock(\/|$)|[/.]$/.test(name);

/** On the terminal the base may be a detached HEAD, and no branch can have that name. */
export const branchRef = (name: string): string => (name === 'HEAD' ? name : `refs/heads/${name}`);
