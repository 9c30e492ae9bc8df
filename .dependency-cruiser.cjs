const rule = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    rule('no-cycles', {}, { circular: true }),
    rule('task-imports-nothing-of-ours', { path: '^src/task/' }, { path: '^src/', pathNot: '^src/task/' }),
    rule('nothing-imports-hosts', { pathNot: '^src/hosts/' }, { path: '^src/hosts/' }),
    rule('source-stands-alone', { path: '^src/' }, { path: '^(test|demo|scripts|dist)/' }),
    // `mdast` is types alone, in @types/mdast.
    rule('imports-resolve', {}, { couldNotResolve: true, pathNot: '^mdast$' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
