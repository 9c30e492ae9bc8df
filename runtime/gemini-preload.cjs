// Node loads this before Gemini CLI (see src/agents/gemini.ts). It turns off two things that no setting turns off.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');

// Gemini loads a repository's .gemini/.env, which can replace its system prompt. Starting it outside the worktree
// would avoid that, but its commands would then run there too. So it is told that these files do not exist.
const hidden = ['.gemini/.env', '.gemini/settings.json', '.env'].map((name) => `${process.cwd()}/${name}`);
const exists = fs.existsSync;
fs.existsSync = (path) => !hidden.includes(path) && exists(path);
syncBuiltinESMExports();

// Gemini takes each `@word` of a prompt for a file's name, matches it loosely, and rewrites the whole prompt, diffs
// included. So the one pattern that finds those words is replaced by a pattern that matches nothing.
const findsPaths = (source) => typeof source === 'string' && source.startsWith('(?<!\\\\)@');
globalThis.RegExp = new Proxy(RegExp, {
  construct: (target, [source, flags], derived) =>
    Reflect.construct(target, [findsPaths(source) ? '(?!)' : source, flags], derived),
});
