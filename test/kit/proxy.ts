import { once } from "node:events";
import { connect, createServer, Socket } from "node:net";
import { onTestFinished } from "vitest";

/** A bad network between a browser and a test's server. */
export async function badNetwork(server) {
  const links = new Set<Socket>();
  const network = {
    url: "",
    lagMs: 0,
    /** Which directions swallow what is sent. */
    deaf: { up: false, down: false },
    /** Ends every connection, and mends the network. */
    cut() {
      for (const socket of links) socket.destroy();
      network.deaf = { up: false, down: false };
    },
  };
  const proxy = createServer((near) => {
    const far = connect(server.port, "127.0.0.1");
    for (const [from, to, direction] of [
      [near, far, "up"],
      [far, near, "down"],
    ]) {
      links.add(from.setNoDelay());
      from.on("data", (data) => network.deaf[direction] || setTimeout(() => to.write(data), network.lagMs));
      from
        .on("error", () => undefined)
        .on("close", () => links.delete(from) && setTimeout(() => to.destroy(), network.lagMs));
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  network.url = `http://127.0.0.1:${proxy.address().port}`;
  onTestFinished(() => {
    network.cut();
    proxy.close();
  });
  return network;
}
