import type { Caches } from '../caches.js';

const BUILD_FLAG = /^(-race|-cover(mode=\w+)?|-trimpath|-tags=[\w,]+)$/;

/** Compiles or vets a test that imports all that the project does, except the project's own packages. */
function scriptFor([program, verb, ...args]: readonly string[]): string | undefined {
  if (program !== 'go' || (verb !== 'test' && verb !== 'vet')) return undefined;
  const flags = args.filter((arg) => BUILD_FLAG.test(arg)).join(' ');
  return `
    export GODEBUG=goindex=0
    imports=$(go list -e ${flags} -f '{{join .Imports " "}} {{join .TestImports " "}} {{join .XTestImports " "}}' ./...)
    find "$TREE" -name '*.go' ! -type d -delete
    folder=$(mktemp -d ./prebuiltXXXXXX)
    echo 'package prebuilt' > $folder/all_test.go
    go list -e ${flags} -f '{{if not (or .Error .DepsErrors (eq .Name "main"))}}import _ "{{.ImportPath}}"{{end}}' \\
      testing $imports >> $folder/all_test.go
    go ${verb === 'test' ? 'test -exec=true' : verb} ${flags} $folder`;
}

export const caches: Caches = {
  askVersion: 'GOTOOLCHAIN=local go version',
  usual: ['go/pkg/mod/cache/download'],
  // Go unpacks these again, and checks them against go.sum.
  downloads: { paths: ['go/pkg/mod/cache/download'] },
  scratch: ['go/pkg', '.config/go/telemetry', '.cache/go-build'],
  installs: { inTree: ['**/vendor/**'] },
  prebuild: { scriptFor, inHome: '.cache/go-build', isTiedToPath: false },
};
