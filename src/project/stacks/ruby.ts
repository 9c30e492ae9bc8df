import { readText, type ProjectFiles } from './files.js';
import { GEMS_IN_HOME, type Toolchain } from './toolchain.js';

export async function detectRuby(repo: ProjectFiles): Promise<Toolchain | undefined> {
  if (!repo.files.includes('Gemfile')) return undefined;
  const has = (pattern: RegExp): boolean => repo.files.some((path) => pattern.test(path));
  const manifests = repo.files.filter((path) => /^(Gemfile(\.lock)?|[^/]+\.gemspec)$/.test(path));
  const gems = (await Promise.all(manifests.map((path) => readText(repo, path)))).join('\n');
  const runner = has(/^bin\/rails$/) ? 'bin/rails test' : has(/^Rakefile$/i) ? 'bundle exec rake test' : undefined;
  const minitest = has(/^test\/(.*\/)?(test_[^/]*|[^/]*_test)\.rb$/) ? runner : undefined;
  return {
    language: 'ruby',
    file: 'Gemfile',
    program: 'bundle',
    setup: `${GEMS_IN_HOME} && bundle install`,
    checks: {
      lint: has(/^\.rubocop\.yml$/) && /\brubocop\b/.test(gems) ? 'bundle exec rubocop' : undefined,
      test: has(/^spec\/.*_spec\.rb$/) ? 'bundle exec rspec' : minitest,
    },
  };
}
