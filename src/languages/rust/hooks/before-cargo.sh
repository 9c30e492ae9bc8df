# With --quiet, `cargo test` prints a dot in place of each name, and no variable undoes that. ../cargo.ts reads the notice.
case " $* " in *' test '* | *' t '*)
  our_command=
  for our_word; do
    shift
    case $our_command:$our_word in
      :-q | :--quiet | test:-q | test:--quiet | t:-q | t:--quiet)
        echo 'ai-al-gaib: cargo runs without --quiet' >&2
        continue
        ;;
      :[!+-]*) our_command=$our_word ;;
    esac
    set -- "$@" "$our_word"
  done
  ;;
esac

# In a trial of only some tests, their names become filters. A `cargo test` that a test starts is left alone.
if [ -s "$our_scripts/names.txt" ] && [ -z "$AI_AL_GAIB_NAMED" ]; then
  our_words=" $* "
  case ${1#+} in "$1") ;; *) our_words=" ${our_words#* * }" ;; esac
  # A benchmark with a harness of its own may take no more than one filter.
  case $our_words in *' --all-targets '* | *' --bench'*)
    ! grep -qs '^harness *= *false' Cargo.toml ./*/Cargo.toml ./*/*/Cargo.toml || our_words=
    ;;
  esac
  case $our_words in ' test '* | ' t '* | ' nextest run '*)
    export AI_AL_GAIB_NAMED=1
    case $our_words in *' -- '*) ;; *) set -- "$@" -- ;; esac
    while read -r our_name; do set -- "$@" "$our_name"; done <"$our_scripts/names.txt"
    ;;
  esac
fi
