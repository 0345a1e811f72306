// The floor: passes each message to everyone in its match, with no rules. With STORE, it first syncs it to SQLite.
import Database from "libsql";
import { WebSocketServer } from "ws";

const database = process.env.STORE && new Database(process.env.STORE);
if (database) database.exec("pragma journal_mode = wal; pragma synchronous = full; create table log (match, message)");
const insert = database && database.prepare("insert into log values (?, ?)");

const matches = new Map();
const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () =>
  console.log(`open http://127.0.0.1:${server.address().port}/`),
);

server.on("connection", (socket, { url }) => {
  const members = matches.get(url) ?? new Set();
  matches.set(url, members.add(socket));
  socket.on("message", (message) => {
    if (insert) insert.run([url, String(message)]);
    for (const member of members) member.send(message);
  });
  socket.on("close", () => members.delete(socket) && members.size === 0 && matches.delete(url));
});
