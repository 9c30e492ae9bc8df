# CTest has no variable that selects tests, so it gets -E. A `ctest` that a test starts is left alone.
if [ -s "$our_scripts/cpp/programs.txt" ] && [ -z "$AI_AL_GAIB_EXCLUDED" ]; then
  export AI_AL_GAIB_EXCLUDED=1
  our_way=exclude
  for our_word; do
    case $our_word in
      # These do more than run tests, and would do it twice.
      -[DMST]* | --dashboard* | --test-model* | --test-action* | --script* | --build-and-test) our_way=none && break ;;
      # Our -E would replace theirs, or change which tests they mean.
      -[EIU]* | --exclude-regex* | --tests-information* | --union | --preset* | --rerun-failed) our_way=keep ;;
    esac
  done
  if [ $our_way != none ] && ctest "$@" --show-only=json-v1 2>/dev/null </dev/null | grep -q '"DEPENDS"'; then
    # A test may need what one of the others leaves behind.
    [ "$GTEST_FILTER" != "$(cat "$our_scripts/cpp/suites.txt")" ] || unset GTEST_FILTER
  elif [ $our_way = exclude ]; then
    set -- -E "$(cat "$our_scripts/cpp/programs.txt")" "$@"
  fi
fi
