import { inFront, insert, type Marks } from '../marks.js';

const OTHER_PLATFORM = /_(windows|darwin|\w+bsd|solaris|plan9|aix|js|wasm|wasip1|android|ios|arm(64)?|386|s390x)\.go$/;

export const marks: Marks = {
  wrapOf: (node) =>
    node.parent?.type === 'statement_list' && node.isNamed && !/^(comment|empty_|(type|const)_decl)/.test(node.type)
      ? inFront
      : undefined,
  call: (number, { key }) => `aiAlGaibMark${key}(${number})`,
  helper: (root, { prefix, count, key }) => [
    insert(
      root.namedChildren.find(({ type }) => type === 'package_clause')?.endIndex ?? 0,
      '; import (aiAlGaibOs "os"; aiAlGaibText "strconv"; aiAlGaibAtomic "sync/atomic")',
    ),
    insert(
      root.endIndex,
      `
var aiAlGaibSeen${key} [${count + 1}]uint32

func aiAlGaibMark${key}(at int) {
	if aiAlGaibAtomic.SwapUint32(&aiAlGaibSeen${key}[at], 1) == 0 {
		file, err := aiAlGaibOs.Create(${JSON.stringify(prefix)} + aiAlGaibText.Itoa(at))
		if err != nil {
			panic(err)
		}
		file.Close()
	}
}
`,
    ),
  ],
  onlyFor: (node, path) =>
    node.type === 'source_file' && (OTHER_PLATFORM.test(path) || /^\/\/go:build /m.test(node.text))
      ? 'some-builds'
      : undefined,
  // A variable that is no longer used would not compile.
  fixed(isMet, condition) {
    if (/^(true|false)$/.test(condition)) return String(isMet);
    return isMet ? `true || ${condition}` : `false && ${condition.includes('||') ? `(${condition})` : condition}`;
  },
  nothing: '',
  neverRun: (statement) => `if false { ${statement} }`,
};
