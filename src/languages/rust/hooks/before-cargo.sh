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
