import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer, text } from "node:stream/consumers";
import ece from "http_ece";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";

// Receivers of notices, on loopback, for one test.

/** `answer(request)` gives a status, a status with headers, or null to hang. It may take its time. */
export async function webhookReceiver() {
  const receiver = { got: [], tries: 0, answer: () => 200 };
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    receiver.tries++;
    const answer = await receiver.answer(request);
    if (answer === 200) receiver.got.push({ path: request.url, headers: request.headers, body });
    if (answer !== null) response.writeHead(...[answer].flat()).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const host = `127.0.0.1:${server.address().port}`;
  const notices = (path) => receiver.got.filter((each) => each.path === path).map(({ body }) => JSON.parse(body));
  return Object.assign(receiver, { host, url: `http://${host}`, notices });
}

/** A browser's push subscription at a receiver, and how that browser reads what it is sent. */
export function pushSubscription(receiver, path) {
  const [privateKey, authSecret] = [createECDH("prime256v1"), randomBytes(16)];
  const keys = { p256dh: privateKey.generateKeys("base64url"), auth: authSecret.toString("base64url") };
  const read = ({ body }) => JSON.parse(ece.decrypt(body, { version: "aes128gcm", privateKey, authSecret }));
  return {
    subscription: { endpoint: receiver.url + path, keys },
    notices: () => receiver.got.filter((each) => each.path === path).map(read),
  };
}

/** `answer()` gives null to accept a mail, or the code that refuses it. It may take its time. */
export async function mailReceiver(answer = () => null) {
  const mails = [];
  const server = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 1,
    async onData(stream, { envelope }, done) {
      // Long lines are folded, and quoted-printable ones broken.
      const source = (await text(stream)).replaceAll("=\r\n", "").replace(/\r\n[ \t]+/g, " ");
      mails.push({ to: envelope.rcptTo.map(({ address }) => address), source });
      const responseCode = await answer();
      done(responseCode && Object.assign(new Error("Refused"), { responseCode }));
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return { url: `smtp://127.0.0.1:${server.server.address().port}`, mails };
}
