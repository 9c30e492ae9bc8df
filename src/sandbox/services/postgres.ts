import { valueIn, type Recipe } from './recipe.js';

const MADE_BY_INITDB = ['postgres', 'template0', 'template1'];

export const postgres: Recipe = {
  product: () => 'PostgreSQL',
  programs: ['postgres'],
  identify: (said) => ({ product: 'PostgreSQL', version: said }),
  parts: 1,
  port: 5432,
  package: 'postgresql',
  settings({ image, env }) {
    const given = (...names: string[]): string =>
      valueIn(env, ...names.flatMap((name) => [`POSTGRES_${name}`, `POSTGRESQL_${name}`]));
    const user = given('USER', 'USERNAME') || 'postgres';
    const database = given('DB', 'DATABASE') || user;
    const password = given('PASSWORD');
    // With `md5`, a password that is stored for SCRAM is checked by SCRAM.
    const method = given('HOST_AUTH_METHOD') || (!password && valueIn(env, 'ALLOW_EMPTY_PASSWORD') ? 'trust' : 'md5');
    if (!password && method !== 'trust') return 'the workflow gives it no POSTGRES_PASSWORD that can be read';
    return {
      OWNER: user,
      PASSWORD: password || 'unused',
      METHOD: method,
      SQL: MADE_BY_INITDB.includes(database) ? '' : `CREATE DATABASE "${database.replaceAll('"', '""')}"`,
      INITDB_ARGS: given('INITDB_ARGS'),
      // Alpine's C library sorts by code point, whatever the locale.
      SORTS_IN_ENGLISH: /alpine/i.test(image) ? '' : 'yes',
    };
  },
  prepare: `
    printf '%s\\n' "$PASSWORD" > "$DATA.password"
    init() {
      eval 'set -- "$@"' "$INITDB_ARGS"
      "\${SERVER%/*}/initdb" -D "$DATA" -U "$OWNER" --pwfile="$DATA.password" -E UTF8 --no-sync --wal-segsize=1 "$@"
    }
    { test "$SORTS_IN_ENGLISH" &&
      { init --locale=en_US.UTF-8 || init --locale=C.UTF-8 --locale-provider=icu --icu-locale=en-US; }
    } || init --locale=C.UTF-8
    echo "host all all all $METHOD" > "$DATA/pg_hba.conf"
    printf '%s\\n' "$SQL" | "$SERVER" --single -F -D "$DATA" -c exit_on_error=on -c log_line_prefix= postgres >/dev/null`,
  start: `
    rm -f "$DATA/postmaster.pid"
    exec "$SERVER" -F -D "$DATA" -h "$ADDRESS" -p "$PORT" -c unix_socket_directories= -c full_page_writes=off`,
  ready: 'ready to accept connections',
  stopSignal: 'SIGINT',
};
