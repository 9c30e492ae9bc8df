# Puts into the environment each of our variables that it lacks. `our_scripts` is the folder of this file.
while IFS='	' read -r our_name our_value our_separator; do
  eval "our_old=\${$our_name-}"
  case $our_old in
    '') export "$our_name=$our_value" ;;
    *"$our_value"*) ;;
    *) [ -z "$our_separator" ] || export "$our_name=$our_value$our_separator$our_old" ;;
  esac
done <"$our_scripts/variables.tsv"
