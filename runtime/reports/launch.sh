# Runs a check with the hooks in its environment. Only here, in the sandbox, are the project's own values known.
here=${0%/*}
export NODE_OPTIONS="--require \"$here/node.cjs\"${NODE_OPTIONS:+ $NODE_OPTIONS}"
export PYTHONPATH="$here/python${PYTHONPATH:+:$PYTHONPATH}"
# Unlike -v, this is a flag of `go test` alone. And -json would make `go vet` pass whatever it finds.
export GOFLAGS="-test.v=true${GOFLAGS:+ $GOFLAGS}"

# A command may set one of these variables anew, as in `PYTHONPATH=src pytest`. These two steps keep the hooks even so.
for folder in "$here"/shims/*; do
  command -v "${folder##*/}" >/dev/null && PATH=$folder:$PATH
done
for folder in .venv/lib/python3*/site-packages venv/lib/python3*/site-packages "$HOME"/.local/lib/python3*/site-packages; do
  [ -d "$folder" ] && cp "$here/python/ai-al-gaib.pth" "$folder" 2>/dev/null
done

# With one pipe, the lines of both streams arrive in the order in which they were written.
exec "$@" 2>&1
