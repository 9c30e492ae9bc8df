import { valueIn, type Recipe } from './recipe.js';

const text = (value: string): string => `'${value.replace(/['\\]/g, '\\$&').replaceAll('\n', '\\n')}'`;
const name = (value: string): string => `\`${value.replaceAll('`', '``')}\``;
const productIn = (words: string): string => (/mariadb/i.test(words) ? 'MariaDB' : 'MySQL');

const SERVE = `"$SERVER" --no-defaults --datadir="$DATA" --socket="$DATA.socket" --pid-file="$DATA.pid" --skip-log-bin \\
  --loose-mysqlx=0 --secure-file-priv= --character-set-server=utf8mb4 --innodb-flush-log-at-trx-commit=2 $SMALL`;
/** Each trial copies the data folder, and these files are most of it. */
const SMALL = '--loose-innodb-redo-log-capacity=16M --loose-innodb-log-file-size=16M --innodb-doublewrite=0';

export const mysql: Recipe = {
  product: productIn,
  programs: ['mysqld', 'mariadbd'],
  identify: (said) => ({
    product: productIn(said.split(' Ver ').at(-1) ?? ''),
    version: said.split(' Ver ').at(-1) ?? '',
  }),
  parts: 2,
  port: 3306,
  package: 'mysql-server',
  settings({ env }) {
    const given = (...names: string[]): string =>
      valueIn(env, ...names.flatMap((each) => [`MARIADB_${each}`, `MYSQL_${each}`]));
    const [user, password] = [given('USER'), given('PASSWORD')];
    const [rootPassword, database] = [given('ROOT_PASSWORD'), given('DATABASE')];
    const mayBeEmpty =
      given('ALLOW_EMPTY_PASSWORD', 'ALLOW_EMPTY_ROOT_PASSWORD') || valueIn(env, 'ALLOW_EMPTY_PASSWORD');
    const hasRoot = !given('RANDOM_ROOT_PASSWORD');
    if (hasRoot && !rootPassword && !mayBeEmpty) return 'the workflow gives it no MYSQL_ROOT_PASSWORD that can be read';
    const hasUser = user && user !== 'root' && (password || mayBeEmpty);
    const statements = [
      // Those accounts would match a client on this machine before the image's do.
      "DROP USER IF EXISTS root@localhost, root@'127.0.0.1', root@'::1'",
      hasRoot && `CREATE USER root@'%' IDENTIFIED BY ${text(rootPassword)}`,
      hasRoot && "GRANT ALL ON *.* TO root@'%' WITH GRANT OPTION",
      database && `CREATE DATABASE IF NOT EXISTS ${name(database)}`,
      hasUser && `CREATE USER ${text(user)}@'%' IDENTIFIED BY ${text(password)}`,
      hasUser && database && `GRANT ALL ON ${name(database.replaceAll('_', '\\_'))}.* TO ${text(user)}@'%'`,
    ];
    return { SMALL, SQL: statements.flatMap((statement) => (statement ? `${statement};\n` : [])).join('') };
  },
  prepare: `
    base=\${SERVER%/*/*}
    PATH=$base/bin:$base/scripts:$PATH
    if "$SERVER" --version | grep -q 'Ver.*MariaDB'; then
      mariadb-install-db --no-defaults --basedir="$base" --datadir="$DATA" --skip-test-db --skip-name-resolve \\
        --auth-root-authentication-method=normal $SMALL
      zones=mariadb-tzinfo-to-sql
    else
      ${SERVE} --initialize-insecure
      zones=mysql_tzinfo_to_sql
    fi
    { echo 'USE mysql;'; $zones /usr/share/zoneinfo 2>/dev/null | grep -v '^\\\\d ' || true
      printf '%sSHUTDOWN;\\n' "$SQL"; } > "$DATA.sql"
    timeout 120 ${SERVE} --skip-networking --init-file="$DATA.sql"`,
  start: `
    rm -f "$DATA".socket*
    exec ${SERVE} --skip-name-resolve --bind-address="$ADDRESS" --port="$PORT"`,
  ready: 'ready for connections',
  stopSignal: 'SIGTERM',
};
