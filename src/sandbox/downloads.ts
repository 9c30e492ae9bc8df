// Gets a toolchain that the machine lacks, from where CI's set-up actions get it.
import { join } from 'node:path';
import type { Tool } from './installed.js';
import type { Errand } from './job.js';
import { textOf } from './paths.js';
import { versionIn, type Release } from './ranges.js';

export interface Source {
  /** What can be had. Absent if `get` takes a range. */
  releases?: (errand: Errand) => Promise<Release[]>;
  /** Fetches `$WANTED`, and prints its folder. */
  get: string;
  /** It is on a host that is no registry. */
  needsInternet?: true;
}

const NODE_BUILD = `${process.platform}-${process.arch}`;
const GO_BUILD = `${process.platform}-${process.arch.replace('x64', 'amd64')}`;
const FROM_NODE = `
  mirror=\${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}
  get() { curl --fail --silent --show-error --location --connect-timeout 20 --speed-time 30 -O "\${mirror%/}/$1"; }`;

async function linesOf(errand: Errand, script: string, file: string): Promise<string[]> {
  const { passed, folder } = await errand(script);
  return passed ? textOf(join(folder, file)).split('\n') : [];
}

export const SOURCES: Partial<Record<Tool, Source>> = {
  node: {
    releases: async (errand) =>
      (await linesOf(errand, `${FROM_NODE}\nget index.tab`, 'index.tab')).flatMap((line) => {
        const columns = line.split('\t');
        const version = versionIn(columns[0] ?? '');
        return version ? { version, isLongTerm: /^\w/.test(columns[9] ?? '') } : [];
      }),
    get: `${FROM_NODE}
      name=node-v$WANTED-${NODE_BUILD}
      get v$WANTED/$name.tar.gz
      get v$WANTED/SHASUMS256.txt
      grep " $name.tar.gz$" SHASUMS256.txt > sum
      sha256sum --check --quiet sum || shasum --check --quiet sum
      tar --no-same-owner -xzf $name.tar.gz
      rm $name.tar.gz
      echo "$PWD/$name"`,
  },
  // Go checks the download against its checksum database.
  go: {
    releases: async (errand) =>
      (await linesOf(errand, `go list -m -versions golang.org/toolchain | tr ' ' '\\n' > list`, 'list')).flatMap(
        (line) => {
          const version = versionIn(new RegExp(`-go([\\d.]+)\\.${GO_BUILD}$`).exec(line)?.[1] ?? '');
          return version ? { version } : [];
        },
      ),
    get: 'GOTOOLCHAIN=go$WANTED go env GOROOT',
  },
  python: {
    needsInternet: true,
    get: `
      uv python install --no-config --install-dir "$PWD/pythons" -- "$WANTED"
      ls -d "$PWD"/pythons/*/bin/python3 | sed 's|/bin/python3$||'`,
  },
};
