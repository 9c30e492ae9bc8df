# A custom agent that asks the test what to do. In bash, which starts twenty times as fast as Node.
port=$1

# Sends its arguments, a line each, then its input and an end mark. Prints the reply.
tell() {
  {
    { printf '%s\n' "$@"; command -p cat; printf '\0end\0'; } >&3
    command -p cat <&3
  } 3<>"/dev/tcp/127.0.0.1/$port"
}

eval "$(tell run "$2" "$AI_AL_GAIB_ROLE" "$AI_AL_GAIB_SUBTASK" "${AI_AL_GAIB_ATTEMPT:-1}")"
