#!/bin/sh
# Stands in for the program whose name it has, and puts our hook back if the command has replaced its variable.
name=${0##*/}
folder=${0%/*}
here=${folder%/shims/*}
if [ -n "$AI_AL_GAIB_REPORTS" ]; then
  case $name:$NODE_OPTIONS in
    node:*"$here"*) ;;
    node:*) export NODE_OPTIONS="--require \"$here/node.cjs\"${NODE_OPTIONS:+ $NODE_OPTIONS}" ;;
  esac
  case $PYTHONPATH in
    *"$here"*) ;;
    *) export PYTHONPATH="$here/python${PYTHONPATH:+:$PYTHONPATH}" ;;
  esac
fi
others=$(
  set -f
  IFS=:
  for each in $PATH; do [ "$each" = "$folder" ] || printf '%s:' "$each"; done
)
# A version manager such as pyenv may look the program up again, and find this file. It must not do so for ever.
[ "$AI_AL_GAIB_SHIMMED" = "$$ $name" ] && PATH=${others%:}
export AI_AL_GAIB_SHIMMED="$$ $name"
exec "$(PATH=${others%:} command -v "$name")" "$@"
