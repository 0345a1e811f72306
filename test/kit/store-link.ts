import { once } from "node:events";
import { connect, createServer } from "node:net";

/** How long the server waits for a query over this link. */
const QUERY_MS = 1000;

function simpleQuery(sql) {
  const head = Buffer.from([81, 0, 0, 0, 0]);
  head.writeInt32BE(sql.length + 5, 1);
  return Buffer.concat([head, Buffer.from(`${sql}\0`)]);
}

const raising = (code) => simpleQuery(`do $$ begin raise exception using errcode = '${code}'; end $$`);

/** What can befall one query. Each resolves once it has done all that it will. */
export const POSTGRES_FAULTS = {
  locked: (far) => void far.write(raising("lock_not_available")),
  full: (far) => void far.write(raising("disk_full")),
  /** The query, and all behind it, arrives after the server has given up on it. */
  late: async (far, query) => {
    await new Promise((resolve) => setTimeout(resolve, 1.3 * QUERY_MS));
    far.write(query);
  },
  cut: (far) => void far.destroy(),
  /** The query is carried out, and its answer is lost. */
  unanswered: (far, query) => {
    far.unpipe();
    far.end(query).resume();
  },
};

/** A link between a test's server and its PostgreSQL, on which chosen queries fail. */
export async function storeLink(postgres) {
  const connections = new Set();
  let trap = null;
  const proxy = createServer((near) => {
    const far = connect(postgres.port, "127.0.0.1").setNoDelay();
    const connection = { near: near.setNoDelay(), far, silent: false };
    connections.add(connection);
    let sent = Promise.resolve();
    far.pipe(near);
    near.on("data", (data) => {
      if (connection.silent) return;
      const isQuery = "QP".includes(String.fromCharCode(data[0]));
      const fault = isQuery && trap?.catches(data.toString("latin1")) ? trap.fault : null;
      if (fault) trap = null;
      sent = sent.then(() => (fault ? fault(far, data) : far.write(data)));
      if (fault) link.settled = sent;
    });
    near.on("error", () => undefined).on("close", () => void sent.then(() => connection.silent || far.end()));
    far.on("error", () => undefined).on("close", () => near.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const link = {
    url: `${postgres.url.replace(postgres.port, proxy.address().port)}?query_timeout=${QUERY_MS}`,

    settled: Promise.resolve(),
    /** Fails the first query that `catches` accepts. */
    arm(kind, catches) {
      trap = { fault: POSTGRES_FAULTS[kind], catches };
    },
    disarm: () => (trap = null),
    openConnections: () => [...connections].filter(({ near }) => !near.destroyed).length,
    /** As after a failover: the open connections swallow everything, and new ones work. */
    silence() {
      for (const connection of connections) connection.silent = true;
    },
    stop() {
      for (const { near, far } of connections) for (const socket of [near, far]) socket.destroy();
      proxy.close();
    },
  };
  return link;
}
