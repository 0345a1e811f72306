// The floor: passes each message to everyone in its match, with no rules and no store.
import { WebSocketServer } from "ws";

const matches = new Map();
const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () =>
  console.log(`open http://127.0.0.1:${server.address().port}/`),
);

server.on("connection", (socket, { url }) => {
  const members = matches.get(url) ?? new Set();
  matches.set(url, members.add(socket));
  socket.on("message", (message) => {
    for (const member of members) member.send(message);
  });
  socket.on("close", () => members.delete(socket) && members.size === 0 && matches.delete(url));
});
