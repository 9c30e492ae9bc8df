#!/bin/sh
# Stands in for the program whose name it has, and puts our variables back if the command has replaced or dropped them.
our_program=${0##*/}
our_shim=${0%/*}
our_scripts=${our_shim%/shims/*}
# A runner takes the shims off the PATH of its tests.
case :$PATH: in *":$our_shim:"*)
  . "$our_scripts/variables.sh"
  for our_step in "$our_scripts"/*/"before-$our_program.sh"; do [ ! -f "$our_step" ] || . "$our_step"; done
  ;;
esac
our_path=$(
  set -f
  IFS=:
  for each in $PATH; do [ "$each" = "$our_shim" ] || printf '%s:' "$each"; done
)
# A version manager such as pyenv may look the program up again, and find this file. It must not do so for ever.
[ "$AI_AL_GAIB_SHIMMED" = "$$ $our_program" ] && PATH=${our_path%:}
export AI_AL_GAIB_SHIMMED="$$ $our_program"
exec "$(PATH=${our_path%:} command -v "$our_program")" "$@"
