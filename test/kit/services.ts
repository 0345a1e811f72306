import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmodSync, chownSync, copyFileSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import pg from "pg";
import { findProgram, needing } from "./programs.ts";
import { scratchFolder, sleep } from "./server.ts";

// PostgreSQL, Redis and nginx of a test's own, on loopback.

const DEBIAN_POSTGRES = "/usr/lib/postgresql";
export const postgresBins = existsSync(DEBIAN_POSTGRES)
  ? readdirSync(DEBIAN_POSTGRES).map((version) => `${DEBIAN_POSTGRES}/${version}/bin`)
  : [];
const [initdb, postgres] = ["initdb", "postgres"].map((name) => findProgram([name], postgresBins));
const [redis, nginx, openssl] = ["redis-server", "nginx", "openssl"].map((name) => findProgram([name], ["/usr/sbin"]));

export const withPostgres = () => needing(postgres, "PostgreSQL was not found. Install it: apt install postgresql.");
export const hasCluster = postgres && redis && nginx && openssl;
export const CLUSTER_ADVICE =
  "several processes need more programs: apt install postgresql redis-server nginx-light openssl.";

/** For a program that must not run as root. */
export const UNPRIVILEGED = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function accepts(port) {
  return new Promise((resolve, reject) => {
    const socket = connect(port, "127.0.0.1", () => resolve(socket.destroy())).on("error", reject);
  });
}

class Daemon {
  readonly folder = scratchFolder();
  process;

  /** `ready` rejects until the program answers. `signal` stops it at once. */
  configure({ port, url, command, options = {}, signal = "SIGKILL", ready = () => accepts(port) }) {
    return Object.assign(this, { port, url, command, options, signal, ready }).start();
  }

  async start() {
    let output = "";
    this.process = spawn(this.command[0], this.command.slice(1), { ...this.options, cwd: this.folder.path });
    for (const stream of [this.process.stdout, this.process.stderr]) stream.on("data", (chunk) => (output += chunk));
    while (
      !(await this.ready().then(
        () => true,
        () => false,
      ))
    ) {
      if (this.process.exitCode !== null) throw new Error(`${this.command[0]} stopped:\n${output}`);
      await sleep(50);
    }
    return this;
  }

  async kill() {
    if (this.process.exitCode !== null || this.process.signalCode !== null) return;
    this.process.kill(this.signal);
    await once(this.process, "exit");
  }

  async stop() {
    await this.kill();
    this.folder.remove();
  }
}

export async function startPostgres() {
  const daemon = new Daemon();
  const { path } = daemon.folder;
  if (UNPRIVILEGED.uid) chownSync(path, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
  execFileSync(initdb, ["-D", path, "-U", "postern", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"], {
    ...UNPRIVILEGED,
    cwd: path,
  });
  const port = await freePort();
  const url = `postgres://postern@127.0.0.1:${port}/postgres`;
  const ready = async () => {
    const client = new pg.Client(url).on("error", () => undefined);
    await client.connect();
    await client.end();
  };
  // SIGQUIT is PostgreSQL's crash: it recovers from its log at the next start.
  return daemon.configure({
    port,
    url,
    ready,
    signal: "SIGQUIT",
    options: UNPRIVILEGED,
    command: [postgres, "-D", path, "-p", String(port), "-h", "127.0.0.1", "-k", ""],
  });
}

/** Runs statements on a database of a test's own, and gives the last one's rows. */
export async function query(url, ...statements) {
  const client = new pg.Client(url);
  await client.connect();
  let rows;
  for (const statement of statements) ({ rows } = await client.query(statement));
  await client.end();
  return rows;
}

/** The address of a new, empty database. */
export async function newDatabase(postgres) {
  const name = `test_${randomBytes(6).toString("hex")}`;
  await query(postgres.url, `create database ${name}`);
  return postgres.url.replace(/\w+$/, name);
}

export async function startRedis() {
  const port = await freePort();
  return new Daemon().configure({
    port,
    url: `redis://127.0.0.1:${port}`,
    command: [redis, "--port", String(port), "--bind", "127.0.0.1", "--save", ""],
  });
}

/** The configuration that ships, with a site of its own and a self-signed certificate. */
export async function startNginx(port, serverPorts) {
  const daemon = new Daemon();
  const { path } = daemon.folder;
  chmodSync(path, 0o755);
  for (const name of ["site", "tls"]) mkdirSync(`${path}/${name}`);
  copyFileSync("deploy/nginx.conf", `${path}/nginx.conf`);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${path}/${kind};`,
  );
  writeFileSync(`${path}/site/http.conf`, ["access_log off;", ...temporary].join("\n"));
  writeFileSync(`${path}/site/listen.conf`, `listen 127.0.0.1:${port} ssl;`);
  writeFileSync(
    `${path}/site/servers.conf`,
    serverPorts.map((each) => `server 127.0.0.1:${each} fail_timeout=3s;`).join("\n"),
  );
  const subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=IP:127.0.0.1"];
  const files = ["-keyout", `${path}/tls/privkey.pem`, "-out", `${path}/tls/fullchain.pem`];
  execFileSync(openssl, ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2", ...subject, ...files], {
    stdio: "ignore",
  });
  const command = [nginx, "-p", path, "-c", `${path}/nginx.conf`, "-e", "stderr", "-g", `daemon off; pid ${path}/pid;`];
  return daemon.configure({ port, url: `https://127.0.0.1:${port}`, signal: "SIGTERM", command });
}
