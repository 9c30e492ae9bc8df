/** Every folder of src/, lowest first. A file imports only from its own folder and from those listed before it. */
const FOLDERS = [
  ...['package', 'async', 'text', 'change', 'change/judge', 'task', 'state', 'decide', 'commands'],
  ...['config', 'sandbox/services', 'project/stacks', 'project/ci', 'project/detect', 'project'],
  ...['gateway', 'sandbox', 'providers', 'git'],
  ...['source/syntax', 'source', 'runners/formats', '(languages|languages/[^/]+)'],
  ...['(guardian|guardian/config)', 'canary', 'gaps', 'notices', 'runners', '(evidence|evidence/probes)'],
  ...['messages', 'conversation', 'record', 'lessons', 'recipes', 'briefing/rank', 'briefing', 'agents'],
  ...['steps', 'steps/plan', 'steps/build', 'steps/deliver', 'steps/inspect', 'steps/counsel', 'engine'],
  ...['github/api', 'github/pulls', 'github/conversation', 'maintenance'],
  ...['hosts', 'hosts/action', 'hosts/app', 'hosts/cli/terminal', 'hosts/cli/setup', 'hosts/cli'],
];

const filesOf = (folders) => `^src/(${folders.join('|')})/[^/]+$`;
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    rule('no-cycles', {}, { circular: true }),
    ...FOLDERS.map((folder, at) =>
      rule(
        'folders-in-order',
        { path: filesOf([folder]) },
        { path: '^src/', pathNot: filesOf(FOLDERS.slice(0, at + 1)) },
      ),
    ),
    rule('every-folder-is-listed', { path: '^src/', pathNot: filesOf(FOLDERS) }, {}),
    rule(
      'rules-are-pure',
      { path: '^src/(change|task|state|decide)/' },
      { pathNot: '^src/(change|task|state|decide)/|^node_modules/(zod|picomatch|@types/picomatch)/' },
    ),
    rule('evidence-knows-no-task', { path: '^src/(evidence|guardian)/' }, { path: '^src/(task|state|decide)/' }),
    rule(
      'one-host-imports-no-other',
      { path: '^src/hosts/([^/]+)/' },
      { path: '^src/hosts/[^/]+/', pathNot: '^src/hosts/$1/' },
    ),
    rule('source-stands-alone', { path: '^src/' }, { path: '^(test|demo|scripts|dist)/' }),
    // `mdast` is types alone, in @types/mdast.
    rule('imports-resolve', {}, { couldNotResolve: true, pathNot: '^mdast$' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // These run inside the sandbox, and are shipped as they are.
    exclude: { path: '^src/languages/[^/]+/hooks/' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
