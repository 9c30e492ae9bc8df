// Starts Gemini CLI, whose path is the first argument (see src/agents/gemini.ts). It turns off what no setting turns off.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { pathToFileURL } from 'node:url';

process.argv.splice(1, 1);
const program = pathToFileURL(process.argv[1]);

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

const corePath = /\.\/dist-\w+\.js/.exec(fs.readFileSync(program, 'utf8'))?.[0];
const core = corePath && (await import(new URL(corePath, program)));

// It reads each GEMINI.md in the worktree, which the change under review may have written. Only its own folder's counts.
if (core?.MemoryContextManager) {
  const memory = core.MemoryContextManager.prototype;
  const { discoverMemoryPaths } = memory;
  memory.discoverMemoryPaths = async function () {
    return { ...(await discoverMemoryPaths.call(this)), project: [] };
  };
  memory.discoverContext = async () => '';
}

// Even in yolo mode it asks a person before it edits a build file, or runs a command that quotes earlier output. With no
// terminal it then refuses. Here the sandbox confines the command, and our policy judges the diff.
if (core?.ShellToolInvocation && process.argv.includes('yolo')) {
  const { PolicyEngine, ShellToolInvocation } = core;
  const { check } = PolicyEngine.prototype;
  PolicyEngine.prototype.check = async function (...call) {
    const result = await check.apply(this, call);
    return result.rule?.source === 'Build File Protection' ? { decision: 'allow' } : result;
  };
  ShellToolInvocation.prototype.hasTaintedOrBuildFileRisk = () => false;
}

await import(program);
