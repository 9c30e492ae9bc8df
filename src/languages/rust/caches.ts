import type { Caches } from '../caches.js';

const BUILD_FLAG = /^--(release|workspace|all|all-(features|targets)|no-default-features|features=[\w,/-]+)$/;

/** Builds the tests with every source file emptied, and then removes what was built of the project's own crates. */
function scriptFor([program, verb, ...args]: readonly string[]): string | undefined {
  if (program !== 'cargo' || (verb !== 'test' && verb !== 'nextest')) return undefined;
  const flags = args.filter((arg) => BUILD_FLAG.test(arg));
  return `
    find "$TREE" -name target -exec test -e {}/CACHEDIR.TAG ';' -prune -o \\
      -name '*.rs' -type f -exec sh -c 'for file; do echo "fn main() { }" > "$file"; done' sh {} +
    cargo test --no-run ${flags.join(' ')}
    crates=$(cargo tree --workspace --all-features --prefix none)
    own=$(echo "$crates" | awk '/ \\(\\// { print "--package=" $1 }')
    cargo clean ${flags.includes('--release') ? '--release ' : ''}$own`;
}

export const caches: Caches = {
  askVersion: 'rustc --version',
  usual: ['.cargo/registry/cache', '.cargo/registry/index', '.cargo/git/db'],
  // Cargo unpacks these again, into registry/src and git/checkouts.
  downloads: { paths: ['.cargo/registry/{cache,index}/**', '.cargo/git/db'] },
  scratch: ['.cargo/{registry,git}/**', '.cargo/.{global,package}-cache*'],
  installs: { inTree: ['**/vendor/**'] },
  prebuild: { scriptFor, inTree: 'target', isTiedToPath: true },
};
