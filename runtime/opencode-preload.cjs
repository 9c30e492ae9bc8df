// Whatever its settings say, opencode runs the plugins in a worktree's .opencode folder, and takes the AGENTS.md beside
// a file that it reads as instructions. It looks for those with `access`, so here that finds none. Its tools still open them.
const fs = require('node:fs');

const ours = `${process.env.XDG_CONFIG_HOME}/`;
const HIDDEN = /\/(\.opencode|opencode\.jsonc?|(AGENTS|CLAUDE|CONTEXT)\.md)$/;

const { access } = fs;
fs.access = (path, ...rest) => access(HIDDEN.test(path) && !String(path).startsWith(ours) ? '' : path, ...rest);

// A project's own Bun must not load this file.
delete process.env.BUN_INSPECT_PRELOAD;
