# A custom agent that plans and makes a change that is already known. Its arguments are the plan and the patch.
set -e
cat >/dev/null
case $AI_AL_GAIB_ROLE in
  planner) cat "$1" ;;
  executor) git apply --whitespace=nowarn "$2"; echo '{"status":"success","summary":"Applied the commit."}' ;;
  *) echo '{"verdict":"APPROVED","summary":"Scripted."}' ;;
esac
