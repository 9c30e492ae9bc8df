# In a trial of only some tests, `go test` gets their names. A -run of the command's own comes later, and so counts.
# GOFLAGS would also reach a `go test` that a test starts.
if [ "$1" = test ] && [ "${2#-C}" = "$2" ] && [ -s "$our_scripts/names.txt" ] && [ -z "$AI_AL_GAIB_NAMED" ]; then
  export AI_AL_GAIB_NAMED=1
  shift
  set -- test "-run=^($(paste -sd '|' "$our_scripts/names.txt"))\$" "$@"
fi
