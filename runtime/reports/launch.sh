# Runs a check with the hooks in its environment. Only here, in the sandbox, are the project's own values known.
our_scripts=${0%/*}
. "$our_scripts/variables.sh"

# A command may set a variable anew, as in `PYTHONPATH=src pytest`, or drop it. These two steps keep the hooks even so.
for our_shim in "$our_scripts"/shims/*; do
  command -v "${our_shim##*/}" >/dev/null && PATH=$our_shim:$PATH
done
for our_step in "$our_scripts"/*/prepare.sh; do . "$our_step"; done

# With one pipe, the lines of both streams arrive in the order in which they were written.
exec "$@" 2>&1
