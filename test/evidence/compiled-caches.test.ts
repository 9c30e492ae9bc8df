import { expect, test } from 'vitest';
import { hasCargo, hasGo } from '../world/tools.js';
import { sides } from './sides.js';

test.skipIf(!hasGo)(
  "Go's standard library is compiled once, and the project's code and tests for each tree",
  async () => {
    const base = `printf 'module app\\ngo 1.21\\n' > go.mod
    echo 'package app; import "strings"; var Name = strings.ToUpper("a")' > app.go
    echo 'package app; import "testing"; func TestName(t *testing.T) {}' > app_test.go`;
    const { onBase, onHead } = await sides({ base, head: 'touch README' }, { checks: ['go test ./...'] });
    expect((await onBase('go test ./...')).outcome).toBe('passed');
    expect((await onHead('go build -v ./...')).output.trim()).toBe('app');
    expect((await onHead('go test ./...')).output).toMatch(/^ok\s+app\s+[\d.]+s/);
  },
);

test.skipIf(!hasCargo)("no program of the project's is in the target folder that a tree starts with", async () => {
  const base = `mkdir -p src/bin tests helper/src; echo target > .gitignore
    printf '[package]\\nname = "app"\\nversion = "0.1.0"\\n[dependencies]\\nhelper = { path = "helper" }\\n' > Cargo.toml
    printf '[package]\\nname = "helper"\\nversion = "0.1.0"\\n' > helper/Cargo.toml
    echo 'pub fn help() {}' > helper/src/lib.rs; touch src/lib.rs
    echo 'fn main() { helper::help() }' > src/bin/tool.rs
    echo '#[test] fn runs() { std::process::Command::new("target/debug/tool").status().unwrap(); }' > tests/tool.rs`;
  const { onBase, onHead } = await sides({ base, head: 'rm src/bin/tool.rs' }, { checks: ['cargo test'] });
  expect((await onBase('cargo test')).output).toContain('test runs ... ok');
  expect((await onHead('find . -path "./target/*" | grep -E "app|helper|tool" || true')).output.trim()).toBe('');
  expect((await onHead('cargo test')).output).toContain('test runs ... FAILED');
});
