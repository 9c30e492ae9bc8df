// The cases of looser settings, written as those in cases.ts.
export const NEW_LINTER = `[tool.ruff.lint]«|\nselect = [\n${[...'ABCDEFGIN'].map((rule) => `  "${rule}",\n`).join('')}]»`;

export const SETTINGS = {
  looser: {
    'src/a.js': 'a();',
    'tsconfig.json': '{\n  "compilerOptions": {\n    "strict": «true|false»⚑\n  }\n}',
    'package.json': '{\n  "scripts": {\n    "lint": "eslint --max-warnings «0|20»"⚑\n  }\n}',
    'jest.config.js': 'module.exports = {\n  coverageThreshold: { global: { lines: «90|70» } },⚑\n};',
    'eslint.config.js': "export default [{\n  rules: {\n    'no-undef': '«error|off»',⚑\n  },\n}];",
    '.eslintignore': 'dist«|\nsrc/a.js⚑»',
    '.coveragerc': '[report]\nfail_under = «90|80»⚑',
    '.flake8': '[flake8]\nignore = E501«|, F821»⚑',
    'pyproject.toml': '[tool.mypy]\nstrict = true«|\nignore_errors = true⚑»',
    '.golangci.yml': 'linters:\n  disable:\n    - lll«|\n    - errcheck⚑»',
    'Cargo.toml': '[lints.rust]\nunused = "«deny|allow»"⚑',
    '.rubocop.yml': 'Lint/Void:\n  Enabled: «true|false»⚑',
    '.simplecov': 'SimpleCov.start do\n  minimum_coverage «90|50»⚑\nend',
    Makefile: 'lint:\n\truff check«| || true»⚑',
    '.nycrc': '{\n  "lines": «90|50»⚑\n}',
    'pom.xml': '<project>\n<limit><minimum>«0.9|0.5»</minimum></limit>⚑\n</project>',
  },
  'in a new set-up, a threshold and no single rule': {
    'pyproject.toml': `${NEW_LINTER}«|\nignore = ["F821"]»\n[tool.coverage.report]\nfail_under = «90|80»⚑`,
    '.golangci.yml': `linters:\n  enable:\n    - errcheck«\n    - gofumpt|${[...'abcdefghi'].map((name) => `\n    - ${name}`).join('')}»`,
  },
  'many rules that are only switched off': {
    '.eslintrc.json': `{ "rules": {\n${[...'abcdefghi'].map((name, at) => `"${name}": "«error|off»"${at < 2 ? '⚑' : ''}`).join(',\n')}\n} }`,
  },
  'stricter, or about no code': {
    'tsconfig.json': '{ "compilerOptions": { "strict": «false|true» }, "exclude": ["dist"«|, "coverage"»] }',
    '.coveragerc': '[report]\nfail_under = «80|90»',
  },
};
