import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A network between a client and a server on loopback, which a test can make fail. */
export async function startRelay(port) {
  const sockets = new Set();
  let repliesToLose = 0;

  const relay = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on("error", () => {}).on("close", () => [near, far].map((end) => end.destroy()));
    }

    let isPost = false;
    near.on("data", (chunk) => {
      if (/^(GET|POST) /.test(chunk)) isPost = /^POST /.test(chunk);
      far.write(chunk);
    });
    far.on("data", (chunk) => (isPost && repliesToLose-- > 0 ? near.destroy() : near.write(chunk)));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");

  function cut() {
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }
  onTestFinished(() => {
    relay.close();
    cut();
  });

  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    /** Breaks every open connection. */
    cut,
    /** The next POST reaches the server, but its reply never comes back. */
    loseNextReply() {
      repliesToLose = 1;
    },
  };
}
